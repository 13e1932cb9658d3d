// A daily game's best score on each day played, from which its streak follows.
import { object } from 'valibot';
import type { RecordType } from '../../storage/record-type.ts';
import { mergeRecord, readRecord } from '../../storage/records.ts';
import { whole } from '../../storage/schema.ts';
import { asDate } from '../../ui/as-date.ts';
import { noteZone, wasSkipped } from './zone.ts';

export const DAYS: RecordType<{ score: number }> = {
  names: /^day:(\w+):\d{1,7}$/,
  noun: 'daily score',
  schema: object({ score: whole(0) }),
  merge: (here, offered) => (offered.score > here.score ? offered : here),
};

const nameOf = (gameId: string, day: number): string => `day:${gameId}:${day}`;

export const bestOfDay = (gameId: string, day: number): number | undefined =>
  readRecord(DAYS, nameOf(gameId, day))?.score;

export function recordDay(gameId: string, day: number, score: number): void {
  mergeRecord(DAYS, nameOf(gameId, day), { score });
  noteZone();
}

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
