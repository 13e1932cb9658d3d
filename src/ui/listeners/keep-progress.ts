import { effect } from 'nanostores';
import { hasEnded } from '../../engine/state.ts';
import type { Input } from '../../input/input.ts';
import { NO_DIRECTION } from '../../maze/direction.ts';
import { isVisible } from '../../platform/page.ts';
import { endSave, openSave, readSave, type Save, writeSave } from '../../platform/storage/saves.ts';
import { settings } from '../../platform/settings.ts';
import { takeSnapshot } from '../../platform/storage/snapshot.ts';
import { recordScore, topTen } from '../../platform/storage/top-ten.ts';
import { type Flow, isInPlay } from '../flow.ts';
import type { Run } from '../run.ts';

const SAVE_EVERY_MS = 3000;

/** Keeps one run: as its game's save while it lasts, and in the top ten when it ends. */
class Keeper {
  /** Until then it leaves another run's save alone, so that a stray tap on Play loses nothing. */
  wasSteered = false;
  slowestSpeed: number = settings.get().speed;
  readonly #run: Run;
  readonly #input: Input;
  #keptMoment = '';

  constructor(run: Run, input: Input) {
    this.#run = run;
    this.#input = input;
  }

  takeOver({ speed, input }: Save): void {
    this.slowestSpeed = speed;
    for (const direction of input.waiting) this.#input.steer(direction);
    this.#input.asked.set(input.asked);
    this.wasSteered = true;
    this.#keptMoment = this.#moment();
  }

  keep(): void {
    // A tab that was left paused must not write over what has been played in another since.
    if (this.#moment() === this.#keptMoment) return;
    const { id: runId, listing, controller, setup } = this.#run;
    const { score, level } = controller.state;
    const stamp = { time: Date.now(), speed: this.slowestSpeed };
    if (hasEnded(controller.state)) {
      // In this order, full storage has room for the score.
      endSave(listing.id, runId, score);
      recordScore(listing.id, runId, { score, level, ...stamp });
    } else {
      if (!this.wasSteered && (readSave(listing.id)?.runId ?? runId) !== runId) return;
      const input = { waiting: [...this.#input.waiting], asked: this.#input.asked.get() };
      writeSave(listing.id, { runId, seed: setup.seed, ...stamp, input, state: takeSnapshot(controller) });
    }
    this.#keptMoment = this.#moment();
  }

  #moment(): string {
    const { state } = this.#run.controller;
    return hasEnded(state) ? 'ended' : [state.tick, ...this.#input.waiting].join();
  }
}

/** Saves the game in play, records its score, and answers Continue. */
export function keepProgress(flow: Flow): void {
  let keeper: Keeper | undefined;
  let continued: Save | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const keep = (): void => keeper?.keep();
  // A timer is a task of its own, between frames.
  const keepRegularly = (): void => {
    timer = setTimeout(() => {
      keep();
      keepRegularly();
    }, SAVE_EVERY_MS);
  };

  // The title only glances at the save and the scores. Reading them in full sets any junk aside.
  flow.chosen.subscribe(({ listing, game }) => {
    openSave(listing.id, game);
    topTen(listing.id);
  });
  flow.run.subscribe((run) => {
    keep();
    keeper = run && !run.setup.purpose ? new Keeper(run, flow.input) : undefined;
    if (continued && continued.runId === run?.id) keeper?.takeOver(continued);
    continued = undefined;
  });
  // Only in play: the pad appears under the thumb, so a double tap on Play steers in the countdown.
  effect([flow.screen, flow.input.asked, settings], (screen, asked, { speed }) => {
    if (!keeper || screen !== 'playing') return;
    keeper.wasSteered ||= asked !== NO_DIRECTION;
    keeper.slowestSpeed = Math.min(keeper.slowestSpeed, speed);
  });
  flow.screen.subscribe((screen) => {
    clearTimeout(timer);
    if (isInPlay(screen)) keepRegularly();
    else keep();
  });
  isVisible.listen(keep);
  flow.eventListeners.push(({ type }) => {
    if (type === 'pacmanCaught' || type === 'actorsPlaced' || type === 'gameOver' || type === 'gameWon')
      keep();
  });
  flow.continueAsked.subscribe((isAsked) => {
    if (!isAsked) return;
    flow.continueAsked.set(false);
    const { listing, game } = flow.chosen.get();
    const opened = openSave(listing.id, game);
    if (!opened) return;
    continued = opened.save;
    flow.continueRun(continued.runId, opened.controller, { seed: continued.seed });
  });
}
