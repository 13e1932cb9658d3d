import type { App } from '../../app/app.ts';
import { recordingOf } from '../../app/recordings.ts';
import type { Run } from '../../app/run.ts';
import { seconds } from '../../engine/state.ts';
import { type Aid, REWIND } from './aids.ts';

/** Ticks undone in the time of one. */
const PACE = 4;
/** Even a tap goes this far back, and so does a rewind from a death, counted from the catch. */
const LEAST_TICKS = seconds(1);
/** Time to find one's place before play goes on. */
const SETTLE_TICKS = seconds(0.6);
const LAST_CHANCE_TICKS = seconds(3);

/** Takes a run back through its recording. It counts the run's own ticks, so a pause stops it too. */
class Rewinder {
  readonly #run: Run;
  #owedTicks = 0;
  #waitTicks = 0;
  #hasOfferedLastChance = false;

  constructor(run: Run) {
    this.#run = run;
  }

  /** Asks for a rewind, however short the press. */
  ask(): void {
    this.#owedTicks = LEAST_TICKS;
  }

  holdsTick(app: App): boolean {
    const { controller, hud, input } = this.#run;
    const { state, rules } = controller;
    // In real time, whatever the game's speed.
    const elapsed = 1 / app.runner.loop.pace;
    if (REWIND.isOn.get() || this.#owedTicks > 0) {
      this.#stepBack(app, Math.round(PACE * elapsed));
      return true;
    }
    const isLastMoment =
      state.phase === 'dying' && state.lives === 1 && state.phaseTicks === rules.ticks.dying - 1;
    if (isLastMoment && !this.#hasOfferedLastChance) {
      this.#hasOfferedLastChance = true;
      this.#waitTicks = LAST_CHANCE_TICKS;
      hud.banner.set('Rewind?');
    }
    if (this.#waitTicks <= 0) {
      app.runner.setHurried(false);
      return false;
    }
    this.#waitTicks -= elapsed;
    input.cancelAction();
    return true;
  }

  #stepBack(app: App, ticks: number): void {
    const run = this.#run;
    const { controller } = run;
    const recording = recordingOf(run);
    const { runner } = app;
    const { cells, level, tick, phase } = controller.state;
    this.#owedTicks = phase === 'dying' ? LEAST_TICKS : this.#owedTicks - ticks;
    this.#waitTicks = SETTLE_TICKS;
    this.#hasOfferedLastChance = false;
    recording.cutAfter(tick - ticks);
    controller.load(recording.gameAt(tick - ticks).state);
    run.input.reset();
    run.hud.update();
    runner.setHurried(true);
    if (controller.state.level !== level) runner.repaint();
    else
      controller.state.cells.forEach((byte, cell) => byte !== cells[cell] && runner.view!.redrawCell(cell));
    app.dispatch({ type: 'gameMoved', run, status: 'ready' });
  }
}

const rewinders = new WeakMap<Run, Rewinder>();

export function rewinderOf(run: Run): Rewinder {
  if (!rewinders.has(run)) rewinders.set(run, new Rewinder(run));
  return rewinders.get(run)!;
}

/** Rewind acts while it is held, and the other aids are switches. */
export function pressAid(aid: Aid, run: Run): void {
  aid.isOn.set(aid === REWIND || !aid.isOn.get());
  if (aid === REWIND) rewinderOf(run).ask();
}

export function releaseAid(aid: Aid): void {
  if (aid === REWIND) aid.isOn.set(false);
}
