// Each score has a key of its own, named for its run, so that no tab ever rewrites another's.
import { type InferOutput, object, pipe, regex, string } from 'valibot';
import { Speed, Time, whole } from './fields.ts';
import { counted, gameIdIn, type Kind, mergeRecord } from './kind.ts';
import { player } from './player.ts';
import { readRecord, recordNames, writeRecord } from './records.ts';

export const PLACES = 10;
export const INITIALS_LENGTH = 3;

const Score = object({
  score: whole(1),
  level: whole(1),
  time: Time,
  speed: Speed,
  initials: pipe(string(), regex(/^[A-Z\d]{0,3}$/)),
});
export type Score = InferOutput<typeof Score>;

export interface Ranked extends Score {
  readonly runId: string;
}

const nameOf = (gameId: string, runId: string): string => `score:${gameId}:${runId}`;

/** All of a game's stored scores, best first. Of equal scores the earlier is the better. */
function rankedScores(gameId: string): Ranked[] {
  const prefix = nameOf(gameId, '');
  return recordNames(prefix)
    .sort()
    .flatMap((name) => {
      const score = readRecord(name, Score);
      return score ? { ...score, runId: name.slice(prefix.length) } : [];
    })
    .sort((one, other) => other.score - one.score || one.time - other.time);
}

export const SCORES: Kind<Score> = {
  names: /^score:(\w+):[\w-]{1,40}$/,
  describe: (count) => counted(count, 'score'),
  schema: Score,
  // A run has one place, however often it is continued or imported.
  merge(here, offered) {
    if (!here || offered.score > here.score) return offered;
    return !here.initials && offered.initials ? { ...here, initials: offered.initials } : here;
  },
  // A tab that has not yet heard of another's score only ranks the rest too high, so it never drops too much.
  tidy(name) {
    const gameId = gameIdIn(name);
    for (const { runId } of rankedScores(gameId).slice(PLACES))
      writeRecord(nameOf(gameId, runId), Score, undefined);
  },
};

export const topTen = (gameId: string): Ranked[] => rankedScores(gameId).slice(0, PLACES);

export const scoreOf = (gameId: string, runId: string): Score | undefined =>
  readRecord(nameOf(gameId, runId), Score);

/** Enters a run under the initials last given. */
export function recordScore(gameId: string, runId: string, result: Omit<Score, 'initials'>): void {
  if (result.score > 0)
    mergeRecord(SCORES, nameOf(gameId, runId), { ...result, initials: toInitials(player.get().initials) });
}

/** What was typed, in the capitals and digits of the font. An accented letter counts as its plain one. */
export const toInitials = (typed: string): string =>
  typed
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .slice(0, INITIALS_LENGTH);

export function signScore(gameId: string, runId: string, initials: string): void {
  const score = scoreOf(gameId, runId);
  if (score) writeRecord(nameOf(gameId, runId), Score, { ...score, initials });
  player.set({ ...player.get(), initials });
}
