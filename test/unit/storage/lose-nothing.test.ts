// Two tabs play, quit, draw, import and are killed at random, over a storage that keeps filling up.
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { hasEnded } from '../../../src/engine/state.ts';
import { game } from '../../../src/games/daily/index.ts';
import { findGame } from '../../../src/games/list.ts';
import { Input } from '../../../src/input/input.ts';
import { randomBelow } from '../../../src/maze/random.ts';
import type { KeptMaze } from '../../../src/features/mazes/records.ts';
import type { Save } from '../../../src/features/saves/saves.ts';
import { fakeStorage, openTab } from '../support/fake-storage.ts';
import { restlessPlayer } from '../support/restless-player.ts';

const SEEDS = Number(import.meta.env.VITE_STORAGE_SEEDS ?? 8);
const STEPS = 500;
const GAME = 'daily';

/** The hard cases that came up, on any seed. */
const seen = new Set<string>();
afterAll(() => expect([...seen]).toHaveLength(5));
afterEach(() => vi.useRealTimers());

/** What is in storage, read with none of the app's code, and what the players have done that may remove some of it. */
class Observer {
  readonly disk = fakeStorage();
  readonly deletedRuns = new Set<string>();
  readonly deletedStrokes = new Set<string>();
  readonly endTicks = new Map<string, number>();
  readonly faults: string[] = [];
  readonly #crowdedRuns = new Set<string>();
  #topTen: number[] = [];

  constructor() {
    this.disk.onChange = (key, before) => this.#checkChange(key, before);
  }

  #all<Data>(type: string): Data[] {
    return Object.entries(this.disk.items)
      .filter(([key]) => key.startsWith(`pocket-pac:${type}:`))
      .map(([, text]) => JSON.parse(text).data);
  }

  #one = (name: string) => JSON.parse(this.disk.items[`pocket-pac:${name}`] ?? '{}').data;

  #rank = () =>
    this.#all<{ score: number }>('score')
      .map(({ score }) => score)
      .sort((one, other) => other - one)
      .slice(0, 10);

  hasScore = (runId: string, score: number) =>
    score <= Math.max(this.#one(`score:${GAME}:${runId}`)?.score ?? 0, this.#rank()[9] ?? 0);

  /** As a save that is at least as far on, or else as a score. */
  hasRun = (runId: string, tick: number, score: number) =>
    this.#one(`save:${GAME}:${runId}`)?.state.tick >= tick ||
    this.hasScore(runId, score) ||
    this.deletedRuns.has(runId);

  hasStroke = (stroke: string) =>
    this.deletedStrokes.has(stroke) || this.#all<KeptMaze>('maze').some(({ text }) => text.includes(stroke));

  /** After every single write, so that a tab could be killed between any two. */
  #checkChange(key: string, oldText = '{}') {
    const before = JSON.parse(oldText).data;
    const name = key.slice('pocket-pac:'.length);
    const now = this.#one(name);
    const insist = (isSo: boolean, fault: string) => isSo || this.faults.push(`${name}: ${fault}`);
    const topTen = this.#rank();
    insist(
      this.#topTen.every((score, place) => topTen[place]! >= score),
      'the top ten got worse',
    );
    this.#topTen = topTen;
    const saves = this.#all<Save>('save');
    if (saves.length > 5) for (const { runId } of saves) this.#crowdedRuns.add(runId);
    if (!before) return;
    if (name.startsWith('day:')) insist(now.score >= before.score, 'the day’s best fell');
    if (name.startsWith('maze:') && now)
      insist(
        strokesOf(before).every((stroke) => now.text.includes(stroke)),
        'a stroke went',
      );
    if (name.startsWith('maze:') && !now) insist(strokesOf(before).every(this.hasStroke), 'it went');
    if (name.startsWith('score:') && now) insist(now.score >= before.score, 'it fell');
    if (name.startsWith('score:') && !now) seen.add('an eleventh score');
    if (!name.startsWith('save:')) return;
    const { runId, state } = before as Save;
    if (now) return void insist(now.state.tick >= state.tick, 'it went backwards');
    if (this.deletedRuns.has(runId)) return;
    const isOver = this.endTicks.get(runId)! >= state.tick;
    if (!isOver) seen.add('a sixth save');
    insist(isOver || this.#crowdedRuns.has(runId), 'it went with room to spare');
    insist(this.hasScore(runId, state.score), 'it went before its score was stored');
  }
}

const strokesOf = ({ text }: KeptMaze) => text.match(/<\d+>/g) ?? [];

/** A tab, with a run and an editor that may both be out of date. */
async function openPlayer(observer: Observer, below: (limit: number) => number) {
  const tab = await openTab();
  const pick = <Item>(items: Item[]) => items[below(items.length || 1)];
  /** What this tab has done, each as a test of whether storage has it. It is acknowledged when nothing is unsaved. */
  let claims: (() => boolean)[] = [];
  let run:
    { runId: string; controller: GameController; autosaver: InstanceType<typeof tab.Autosaver> } | undefined;
  let editing: readonly [string, KeptMaze] | undefined;

  function begin(runId: string, controller: GameController) {
    const saved = { id: runId, listing: findGame(GAME)!, controller, input: new Input(), slowestSpeed: 100 };
    const autosaver = new tab.Autosaver(saved, true);
    run = { runId, controller, autosaver };
  }
  const carryOn = (save: Save) => begin(save.runId, tab.openSave(GAME, game, save)!);

  function play(ticks: number) {
    if (!run) return;
    const { runId, controller, autosaver } = run;
    const player = restlessPlayer(below(1e6));
    for (let left = ticks; left > 0 && !hasEnded(controller.state); left--)
      controller.step(player(controller));
    const { tick, score } = controller.state;
    if (hasEnded(controller.state)) {
      observer.endTicks.set(runId, Math.max(tick, observer.endTicks.get(runId) ?? 0));
      claims.push(() => observer.hasScore(runId, score));
      tab.recordDay(GAME, controller.state.day!, score);
      run = undefined;
    } else claims.push(() => observer.hasRun(runId, tick, score));
    autosaver.save();
  }

  const actions = {
    start: () => begin(`run${below(1e9)}`, GameController.start(game.rules, below(1e9), 1, below(3))),
    play: () => play(1 + below(400)),
    playOut: () => play(1e5),
    quit: () => (run = undefined),
    continue() {
      const save = pick(tab.listSaves(GAME).slice(0, 2));
      if (save) carryOn(save);
    },
    resume() {
      const further = run && tab.findFurther({ ...run, id: run.runId, listing: findGame(GAME)! });
      if (further) seen.add('a run that is further elsewhere');
      if (further === 'ended') run = undefined;
      else if (further) carryOn(further);
    },
    deleteSave() {
      const save = pick(tab.listSaves(GAME));
      if (!save) return;
      observer.deletedRuns.add(save.runId);
      tab.deleteSave(GAME, save.runId);
    },
    newMaze: () => tab.keepMaze({ name: `Maze ${below(1e9)}`, text: '' }),
    openMaze: () => (editing = pick(tab.listKept().slice(0, 2))),
    draw() {
      if (!editing) return;
      const [key, shown] = editing;
      const stroke = `<${below(1e9)}>`;
      claims.push(() => observer.hasStroke(stroke));
      tab.changeKept(key, shown, { text: shown.text + stroke.padEnd(below(600)) });
      if (tab.notice.get().includes('Both versions')) seen.add('a stroke on an old maze');
      editing = [key, tab.readKept(key)!];
    },
    deleteMaze() {
      const entry = pick(tab.listKept());
      if (!entry) return;
      for (const stroke of strokesOf(entry[1])) observer.deletedStrokes.add(stroke);
      tab.deleteKept(entry[0]);
    },
    hear: tab.hear,
  };
  return {
    tab,
    actions,
    /** The claims that must hold now. Those of a tab that is killed before that were never acknowledged. */
    takeAcknowledged() {
      const acknowledged = tab.hasUnsaved.get() ? [] : claims;
      claims = claims.slice(acknowledged.length);
      return acknowledged;
    },
  };
}

const ODDS = {
  start: 8,
  play: 24,
  playOut: 3,
  quit: 2,
  continue: 6,
  resume: 5,
  deleteSave: 1,
  newMaze: 2,
  openMaze: 4,
  draw: 12,
  deleteMaze: 2,
  hear: 8,
  export: 2,
  import: 2,
  kill: 1,
  fill: 4,
  makeRoom: 3,
};
const CHOICES = Object.entries(ODDS).flatMap(([name, odds]) =>
  Array<keyof typeof ODDS>(odds).fill(name as never),
);

test.each(Array.from({ length: SEEDS }, (_, seed) => seed + 1))(
  'nothing acknowledged is lost or moved backwards, on seed %i',
  { timeout: 60_000 },
  async (seed) => {
    vi.useFakeTimers({ now: Date.UTC(2027, 0, 1), toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    const dice = { random: seed };
    const below = (limit: number) => randomBelow(dice, limit);
    const observer = new Observer();
    const players = [await openPlayer(observer, below), await openPlayer(observer, below)];
    const backups: File[] = [];
    const acknowledged: (() => boolean)[] = [];
    const check = (step: string) => {
      for (const player of players) acknowledged.push(...player.takeAcknowledged());
      expect(observer.faults, step).toEqual([]);
      // The observer has seen to it that older ones still hold.
      expect(
        acknowledged.slice(-20).filter((holds) => !holds()),
        step,
      ).toEqual([]);
    };

    for (let step = 0; step < STEPS; step++) {
      vi.setSystemTime(Date.now() + 1000);
      const [which, choice] = [below(2), CHOICES[below(CHOICES.length)]!];
      const { tab, actions } = players[which]!;
      if (choice === 'kill') players[which] = await openPlayer(observer, below);
      else if (choice === 'fill') observer.disk.fill(below(2) * below(1500));
      else if (choice === 'makeRoom') observer.disk.quota = Infinity;
      else if (choice === 'export') backups.push(tab.exportBackup(new Date()));
      else if (choice !== 'import') actions[choice]();
      else if (backups.length > 0) await tab.importBackup(backups[below(backups.length)]!);
      if (tab.hasUnsaved.get()) seen.add('full storage');
      check(`Step ${step}: ${choice} in tab ${which}`);
    }

    observer.disk.quota = Infinity;
    for (const { tab } of players) tab.hear();
    check('With room for everything');
    expect(acknowledged.filter((holds) => !holds())).toEqual([]);
    expect(players.map(({ tab }) => tab.hasUnsaved.get())).toEqual([false, false]);
  },
);
