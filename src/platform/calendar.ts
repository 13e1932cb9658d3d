// A day is a date on the player's own calendar, counted from 1 January 1970. Its length plays no part.

export const DAY_MS = 86_400_000;

export function today(): number {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}
