// Each game's top ten. A score has a record of its own, named for its run, so that no tab ever rewrites another's.
import { type InferOutput, object, optional } from 'valibot';
import { revisionOf } from './atoms.ts';
import { isUnsaved } from './items.ts';
import { player } from './player.ts';
import type { RecordType } from './record-type.ts';
import { listRecords, mergeRecord, readRecord, removeRecord } from './records.ts';
import { Initials, Seed, Speed, Time, whole } from './schema.ts';

export const PLACES = 10;
export const INITIALS_LENGTH = 3;

const Score = object({
  score: whole(1),
  level: whole(1),
  time: Time,
  speed: Speed,
  initials: Initials,
  /** With these it can be shared later. */
  seed: Seed,
  day: optional(whole(0)),
});
export type Score = InferOutput<typeof Score>;

export interface Ranked extends Score {
  readonly runId: string;
}

export const scoreName = (gameId: string, runId: string): string => `score:${gameId}:${runId}`;

/** All of a game's scores, best first. Of equal scores the earlier is the better. */
function rankedScores(gameId: string): Ranked[] {
  const prefix = scoreName(gameId, '');
  return listRecords(SCORES, prefix)
    .map(([name, score]) => ({ ...score, runId: name.slice(prefix.length) }))
    .sort((one, other) => other.score - one.score || one.time - other.time);
}

export const SCORES: RecordType<Score> = {
  names: /^score:(\w+):[\w-]{1,40}$/,
  noun: 'score',
  schema: Score,
  // A run has one place, however often it is continued or imported.
  merge(here, offered, _, base) {
    // Only signing changes the initials and leaves the rest.
    if (here.score === offered.score && here.initials === base?.initials) return offered;
    const [best, other] = offered.score > here.score ? [offered, here] : [here, offered];
    return { ...best, initials: best.initials || other.initials };
  },
  // A score goes only when ten better ones are really in storage.
  tidy(gameId) {
    let stored = 0;
    for (const { runId } of rankedScores(gameId)) {
      const name = scoreName(gameId, runId);
      if (stored === PLACES) removeRecord(SCORES, name);
      else if (!isUnsaved(name)) stored++;
    }
  },
};

/** Changes whenever any game's scores do. */
export const scoresRevision = revisionOf('score:');

export const topTen = (gameId: string): Ranked[] => rankedScores(gameId).slice(0, PLACES);

export const bestScore = (gameId: string): number => rankedScores(gameId)[0]?.score ?? 0;

export const scoreOf = (gameId: string, runId: string): Score | undefined =>
  readRecord(SCORES, scoreName(gameId, runId));

/** Enters a run, under the initials last given unless it is somebody else's. */
export function recordScore(
  gameId: string,
  runId: string,
  result: Omit<Score, 'initials'>,
  initials = toInitials(player.get().initials),
): void {
  if (result.score <= (scoreOf(gameId, runId)?.score ?? 0)) return;
  mergeRecord(SCORES, scoreName(gameId, runId), { ...result, initials });
  // Also if it could not be stored: a score that has no place is not worth a retry.
  if (isUnsaved(scoreName(gameId, runId))) SCORES.tidy!(gameId);
}

/** What was typed, in the capitals and digits of the font. An accented letter counts as its plain one. */
export const toInitials = (typed: string): string =>
  typed
    .normalize('NFKD')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '')
    .slice(0, INITIALS_LENGTH);
