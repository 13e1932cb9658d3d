// A day is a date on the player's own calendar, counted from 1 January 1970. Its length plays no part.

export const DAY_MS = 86_400_000;

export const dayOf = (date: Date): number =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

export const today = (): number => dayOf(new Date());
