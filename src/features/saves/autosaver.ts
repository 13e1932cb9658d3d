import type { Run } from '../../app/run.ts';
import { hasEnded } from '../../engine/state.ts';
import { NO_DIRECTION } from '../../maze/direction.ts';
import { endRun, listSaves, writeSave } from './saves.ts';
import { takeSnapshot } from './snapshot.ts';

type SavedRun = Pick<Run, 'id' | 'listing' | 'seed' | 'target' | 'controller' | 'input' | 'slowestSpeed'>;

/** The runs that were opened from a save. */
export const continuedRuns = new WeakSet<Run>();

/** Keeps one run: as a save while it lasts, and in the top ten when it ends. */
export class Autosaver {
  readonly #run: SavedRun;
  /** Until then it is not saved beside another run, so that a stray tap on Play leaves Continue as it was. */
  #wasSteered: boolean;
  #savedMoment: string;

  constructor(run: SavedRun, isContinued: boolean) {
    this.#run = run;
    this.#wasSteered = isContinued;
    this.#savedMoment = isContinued ? this.#moment() : '';
  }

  /** Call it after each tick. Steering in a countdown does not count, as the pad appears under the thumb. */
  noteSteering(): void {
    const { controller, input } = this.#run;
    this.#wasSteered ||= controller.state.phase === 'playing' && input.asked.get() !== NO_DIRECTION;
  }

  save(): void {
    // Saving a run that has not moved would make it the one played last, or bring it back after a Delete.
    if (this.#moment() === this.#savedMoment) return;
    const { id: runId, listing, seed, target, controller, input, slowestSpeed } = this.#run;
    const { score, level, tick, day } = controller.state;
    const stamp = { seed, time: Date.now(), speed: slowestSpeed };
    const isOver = hasEnded(controller.state);
    if (!isOver && !this.#wasSteered && listSaves(listing.id).some((other) => other.runId !== runId)) return;
    this.#savedMoment = this.#moment();
    if (isOver) return endRun(listing.id, runId, tick, { score, level, day, ...stamp });
    const turns = { waiting: [...input.waiting], asked: input.asked.get() };
    writeSave(listing.id, { runId, target, ...stamp, input: turns, state: takeSnapshot(controller) });
  }

  #moment(): string {
    const { controller, input } = this.#run;
    return hasEnded(controller.state) ? 'ended' : [controller.state.tick, ...input.waiting].join();
  }
}
