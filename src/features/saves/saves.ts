// Unfinished runs, one to a record.
import { array, type InferOutput, maxLength, object, optional, pipe, regex, string } from 'valibot';
import { LARGEST_SEED } from '../../maze/random.ts';
import { revisionOf } from '../../storage/atoms.ts';
import { storedText } from '../../storage/items.ts';
import { gameIdIn, type RecordType } from '../../storage/record-type.ts';
import { listRecords, mergeRecord, readRecord, removeRecord, writeRecord } from '../../storage/records.ts';
import { Initials, Seed, Speed, Time, whole } from '../../storage/schema.ts';
import { recordScore, type Score, scoreName } from '../../storage/scores.ts';
import { endingName, ENDINGS, endsAfter } from './endings.ts';
import { Direction, MaybeDirection, Snapshot } from './snapshot.ts';

export const MOST_SAVES = 5;

const Save = object({
  runId: pipe(string(), regex(/^[\w-]{1,40}$/)),
  seed: Seed,
  /** The score that it was challenged to beat. */
  target: optional(whole(0, LARGEST_SEED)),
  time: Time,
  speed: Speed,
  /** The directions that the engine has yet to be given, and the one that is lit on the pad. */
  input: object({ waiting: pipe(array(Direction), maxLength(8)), asked: MaybeDirection }),
  state: Snapshot,
  /** Whose it is, if it came from a backup and has not been played here since. */
  owner: optional(Initials),
});
export type Save = InferOutput<typeof Save>;

export const SAVES: RecordType<Save> = {
  names: /^save:(\w+)(?::[\w-]{1,40})?$/,
  noun: 'saved game',
  schema: Save,
  merge(here, offered, name) {
    const lead = offered.state.tick - here.state.tick;
    // At the same tick only the waiting turns can differ. A tab's are newer than those stored, and a backup's are not.
    const isAhead = lead > 0 || (lead === 0 && offered.owner === undefined);
    const [further, behind] = isAhead ? [offered, here] : [here, offered];
    if (behind.state.score > further.state.score) enterScore(gameIdIn(name), behind);
    return further;
  },
  // Only saves that are really in storage push another out.
  tidy(gameId) {
    const stored = listSaves(gameId).filter(({ runId }) => storedText(saveName(gameId, runId)) !== undefined);
    // It may be in play, and is the shortest only because it is the newest.
    const playedLast = stored.find(({ owner }) => owner === undefined);
    const mostPlayedFirst = stored.sort(
      (one, other) =>
        Number(other === playedLast) - Number(one === playedLast) || other.state.tick - one.state.tick,
    );
    for (const save of mostPlayedFirst.slice(MOST_SAVES)) {
      enterScore(gameId, save);
      removeRecord(SAVES, saveName(gameId, save.runId), { after: scoreName(gameId, save.runId) });
    }
  },
};

export const savesRevision = revisionOf('save:');

/** A save from release 0.1 is named for its game alone. It keeps that name, as moving it would take room. */
export function saveName(gameId: string, runId: string): string {
  const gameOnly = `save:${gameId}`;
  return readRecord(SAVES, gameOnly)?.runId === runId ? gameOnly : `${gameOnly}:${runId}`;
}

export const readSave = (gameId: string, runId: string): Save | undefined =>
  readRecord(SAVES, saveName(gameId, runId));

/** The one played last comes first. */
export const listSaves = (gameId: string): Save[] =>
  listRecords(SAVES, `save:${gameId}`)
    .filter(([name, { runId }]) => name === saveName(gameId, runId))
    .map(([, save]) => save)
    .sort((one, other) => other.time - one.time);

/** Gives a state that will not be played on its place in the top ten. */
function enterScore(
  gameId: string,
  { runId, time, speed, seed, owner, state: { score, level, day } }: Save,
): void {
  recordScore(gameId, runId, { score, level, time, speed, seed, day }, owner);
}

/** Does nothing to a run that has got further elsewhere. */
export function writeSave(gameId: string, save: Save): void {
  if (endsAfter(gameId, save.runId, save.state.tick)) enterScore(gameId, save);
  else mergeRecord(SAVES, saveName(gameId, save.runId), save);
}

/** Enters a run that has ended in the tick given. Its save goes, unless that has got further in another tab. */
export function endRun(gameId: string, runId: string, tick: number, result: Omit<Score, 'initials'>): void {
  const save = readSave(gameId, runId);
  recordScore(gameId, runId, result);
  if (!save || save.state.tick > tick) return;
  enterScore(gameId, save);
  const after = scoreName(gameId, runId);
  removeRecord(SAVES, saveName(gameId, runId), {
    after,
    onConflict: () => endRun(gameId, runId, tick, result),
  });
  writeRecord(ENDINGS, endingName(gameId, runId), { tick, time: result.time }, after);
}

/** Returns what was deleted. */
export function deleteSave(gameId: string, runId: string): Save | undefined {
  const save = readSave(gameId, runId);
  removeRecord(SAVES, saveName(gameId, runId));
  return save;
}
