import type { GameController } from '../../engine/game-controller.ts';
import { hasEnded } from '../../engine/state.ts';
import type { Input } from '../../input/input.ts';
import { recordDay } from './days.ts';
import { endsAfter } from './endings.ts';
import { endRun, listSaves, readSave, type Save, writeSave } from './saves.ts';
import { takeSnapshot } from './snapshot.ts';

export interface SavedRun extends Pick<Save, 'runId' | 'seed' | 'target'> {
  readonly gameId: string;
  readonly controller: GameController;
}

/** Keeps one run: as a save while it lasts, and in the top ten when it ends. */
export class Autosaver {
  /** Until then it is not saved beside another run, so that a stray tap on Play leaves Continue as it was. */
  wasSteered = false;
  slowestSpeed: number;
  readonly #run: SavedRun;
  readonly #input: Input;
  #savedMoment = '';

  constructor(run: SavedRun, input: Input, speed: number) {
    this.#run = run;
    this.#input = input;
    this.slowestSpeed = speed;
  }

  /** For a run that was opened from `save`. */
  carryOn({ speed, input }: Save): void {
    this.slowestSpeed = speed;
    for (const direction of input.waiting) this.#input.steer(direction);
    this.#input.asked.set(input.asked);
    this.wasSteered = true;
    this.#savedMoment = this.#moment();
  }

  save(): void {
    // Or a run that stands still would count as the one played last, and come back when it is deleted.
    if (this.#moment() === this.#savedMoment) return;
    const { gameId, controller, ...run } = this.#run;
    const { score, level, tick, day } = controller.state;
    const stamp = { time: Date.now(), speed: this.slowestSpeed };
    const isOver = hasEnded(controller.state);
    if (!isOver && !this.wasSteered && listSaves(gameId).some(({ runId }) => runId !== run.runId)) return;
    this.#savedMoment = this.#moment();
    if (isOver) {
      if (day !== undefined) recordDay(gameId, day, score);
      endRun(gameId, run.runId, tick, { score, level, ...stamp });
    } else {
      const input = { waiting: [...this.#input.waiting], asked: this.#input.asked.get() };
      writeSave(gameId, { ...run, ...stamp, input, state: takeSnapshot(controller) });
    }
  }

  /** Where the run has got to in another tab or in a backup, if that is further than here. */
  findFurther(): Save | 'ended' | undefined {
    const { gameId, runId, controller } = this.#run;
    const save = readSave(gameId, runId);
    if (save && save.state.tick > controller.state.tick) return save;
    return endsAfter(gameId, runId, controller.state.tick) ? 'ended' : undefined;
  }

  #moment(): string {
    const { state } = this.#run.controller;
    return hasEnded(state) ? 'ended' : [state.tick, ...this.#input.waiting].join();
  }
}
