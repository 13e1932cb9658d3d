// Each game's one run in progress.
import { array, type InferOutput, maxLength, object, optional, pipe, regex, string } from 'valibot';
import type { GameController } from '../../engine/game-controller.ts';
import type { Game } from '../../games/game.ts';
import { findGame } from '../../games/list.ts';
import { LARGEST_SEED } from '../../maze/random.ts';
import { counted, gameIdIn, type Kind } from './kind.ts';
import { notify } from '../notices.ts';
import { restore } from './restore.ts';
import { Speed, Time, whole } from './fields.ts';
import { Direction, MaybeDirection, Snapshot } from './snapshot.ts';
import { readRecord, readText, setAside, writeRecord } from './records.ts';
import { recordScore, scoreOf } from './top-ten.ts';

export const Save = object({
  runId: pipe(string(), regex(/^[\w-]{1,40}$/)),
  /** What the run began with, so that it can be shared. */
  seed: optional(whole(0, LARGEST_SEED)),
  time: Time,
  speed: Speed,
  /** The directions that the engine has yet to be given, and the one that is lit on the pad. */
  input: object({ waiting: pipe(array(Direction), maxLength(8)), asked: MaybeDirection }),
  state: Snapshot,
});
export type Save = InferOutput<typeof Save>;

const nameOf = (gameId: string): string => `save:${gameId}`;

export const readSave = (gameId: string): Save | undefined => readRecord(nameOf(gameId), Save);

/** Gives a save that will not be played on its place in the top ten. */
function retire(gameId: string, { runId, time, speed, state: { score, level } }: Save): void {
  recordScore(gameId, runId, { score, level, time, speed });
}

let lastWrite: { runId: string; score: number; text: string | undefined } | undefined;

export function writeSave(gameId: string, save: Save): void {
  const name = nameOf(gameId);
  // The same run may have got further in another tab.
  const carriesOn = (runId: string, score: number): boolean =>
    runId === save.runId && score <= save.state.score;
  // Reading a save is most of the cost of writing one, and there is no need if it is the last that was written.
  const isKnown =
    lastWrite && lastWrite.text === readText(name) && carriesOn(lastWrite.runId, lastWrite.score);
  const old = isKnown ? undefined : readSave(gameId);
  if (old && !carriesOn(old.runId, old.state.score)) retire(gameId, old);
  writeRecord(name, Save, save);
  lastWrite = { runId: save.runId, score: save.state.score, text: readText(name) };
}

/** Removes the save of a run that has ended with `score`. Another run's save stays. */
export function endSave(gameId: string, runId: string, score: number): void {
  const old = readSave(gameId);
  if (old?.runId !== runId) return;
  writeRecord(nameOf(gameId), Save, undefined);
  if (old.state.score > score) retire(gameId, old);
}

/** A game's save, ready to play on. One that holds an impossible state is set aside. */
export function openSave(gameId: string, game: Game): { save: Save; controller: GameController } | undefined {
  const name = nameOf(gameId);
  const text = readText(name);
  const save = readSave(gameId);
  const controller = save && restore(game, save.state);
  if (controller) return { save, controller };
  if (save) setAside(name);
  if (readText(name) !== text) notify('A saved game was damaged, and has been set aside.');
  return undefined;
}

export const SAVES: Kind<Save> = {
  names: /^save:(\w+)$/,
  describe: (count) => counted(count, 'saved game'),
  schema: Save,
  merge(here, offered, name) {
    const gameId = gameIdIn(name);
    if (here?.runId === offered.runId) return offered.state.tick > here.state.tick ? offered : here;
    const hasEndedSince = (scoreOf(gameId, offered.runId)?.time ?? 0) > offered.time;
    const isKept = !hasEndedSince && (!here || offered.time > here.time);
    const loser = isKept ? here : offered;
    if (loser) retire(gameId, loser);
    return isKept ? offered : here;
  },
  async isSound({ state }, name) {
    const { game } = await findGame(gameIdIn(name))!.load();
    return restore(game, state) !== undefined;
  },
};
