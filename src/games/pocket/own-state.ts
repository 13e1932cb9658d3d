import type { GameController } from '../../engine/game-controller.ts';

export type PocketState = {
  /** Ticks until the stopwatch lets the ghosts go. */
  frozenTicks: number;
  /** How many stopwatches this level has offered. */
  stopwatches: number;
};

export type PocketGame = GameController<PocketState>;
