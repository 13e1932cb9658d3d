import { readRecord } from '../../storage/records.ts';
import { asDate } from '../../ui/as-date.ts';
import { dayName, DAYS } from './days.ts';
import { wasSkipped } from './zone.ts';

export const bestOfDay = (gameId: string, day: number): number | undefined =>
  readRecord(DAYS, dayName(gameId, day))?.score;

/** The days in a row with a finished game, up to `lastDay`. That day itself may be still to play. */
export function streakOn(gameId: string, lastDay: number): number {
  let streak = 0;
  for (let day = lastDay; ; day--) {
    if (bestOfDay(gameId, day) !== undefined) streak++;
    else if (day < lastDay && !wasSkipped(day)) return streak;
  }
}

/** Such as "2 Jan 2027: best 312, streak 3". */
export function describeDay(gameId: string, day: number): string {
  const best = bestOfDay(gameId, day);
  const streak = streakOn(gameId, day);
  const facts = [best !== undefined && `best ${best}`, streak && `streak ${streak}`].filter(Boolean);
  return asDate(day) + (facts.length > 0 ? `: ${facts.join(', ')}` : '');
}
