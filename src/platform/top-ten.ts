import { counted, gameIdIn, type Kind, mergeRecord } from './kind.ts';
import { player } from './player.ts';
import { type Ranked, rankedScores, Score } from './scores.ts';
import { readRecord, writeRecord } from './storage.ts';

export const PLACES = 10;
export const INITIALS_LENGTH = 3;

const nameOf = (gameId: string, runId: string): string => `score:${gameId}:${runId}`;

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
    mergeRecord(SCORES, nameOf(gameId, runId), { ...result, initials: player.get().initials });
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
