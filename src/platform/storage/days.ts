// A daily game's best score on each day played, from which its streak follows.
import { object } from 'valibot';
import { whole } from './fields.ts';
import { counted, type Kind, mergeRecord } from './kind.ts';
import { readRecord } from './records.ts';

export const DAYS: Kind<{ score: number }> = {
  names: /^day:(\w+):\d{1,7}$/,
  describe: (count) => counted(count, 'daily score'),
  schema: object({ score: whole(0) }),
  merge: (here, offered) => (offered.score > (here?.score ?? -1) ? offered : here),
};

const nameOf = (gameId: string, day: number): string => `day:${gameId}:${day}`;

export const bestOfDay = (gameId: string, day: number): number | undefined =>
  readRecord(nameOf(gameId, day), DAYS.schema)?.score;

export const recordDay = (gameId: string, day: number, score: number): void =>
  mergeRecord(DAYS, nameOf(gameId, day), { score });

/** The days in a row on which a game was finished, up to this one. A day that is still to be played breaks nothing. */
export function streakOn(gameId: string, day: number): number {
  const wasPlayed = (daysAgo: number): boolean => bestOfDay(gameId, day - daysAgo) !== undefined;
  const first = wasPlayed(0) ? 0 : 1;
  let streak = 0;
  while (wasPlayed(first + streak)) streak++;
  return streak;
}
