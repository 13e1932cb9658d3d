// Each score has a key of its own, named for its run, so that no tab ever rewrites another's.
import { atom } from 'nanostores';
import { check, type InferOutput, number, object, pipe } from 'valibot';
import { Initials } from './player.ts';
import { readRecord, recordNames, type Schema, watchRecords } from './storage.ts';

export const whole = (least: number, most = 2 ** 31 - 1): Schema<number> =>
  pipe(
    number(),
    check((value) => Number.isInteger(value) && value >= least && value <= most),
  );

/** Milliseconds since 1970, as far as a Date goes. */
export const Time = whole(0, 8.64e15);
/** The slowest game speed used in a run, in percent. */
export const Speed = whole(1, 999);

export const Score = object({
  score: whole(1),
  level: whole(1),
  time: Time,
  speed: Speed,
  initials: Initials,
});
export type Score = InferOutput<typeof Score>;

export interface Ranked extends Score {
  readonly runId: string;
}

/** Changes whenever any game's scores do. */
export const scoresRevision = atom(0);
watchRecords('score:', () => scoresRevision.set(scoresRevision.get() + 1));

/** All of a game's stored scores, best first. Of equal scores the earlier is the better. */
export function rankedScores(gameId: string): Ranked[] {
  const prefix = `score:${gameId}:`;
  return recordNames(prefix)
    .sort()
    .flatMap((name) => {
      const score = readRecord(name, Score);
      return score ? { ...score, runId: name.slice(prefix.length) } : [];
    })
    .sort((one, other) => other.score - one.score || one.time - other.time);
}

export const bestScore = (gameId: string): number => rankedScores(gameId)[0]?.score ?? 0;
