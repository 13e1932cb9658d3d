// What a game's tick asks of the tune, and how high each dot and ghost sounds.
import type { Layer } from '../../audio/tune.ts';
import type { GameController } from '../../engine/game-controller.ts';
import { isNearlyClear } from '../../engine/last-food.ts';
import { seconds } from '../../engine/state.ts';
import { clamp } from '../../maze/clamp.ts';

/** By fright, then by urgency. They are the same lists every time, so that a change shows by identity. */
const MIXES: readonly (readonly Layer[])[] = [['calm'], ['fright'], ['calm', 'urgent'], ['fright', 'urgent']];
/** A longer gap between two dots ends a run. */
const RUN_GAP_TICKS = seconds(0.6);
/** A run climbs a note for every second dot as far as this step, and then goes round the top three. */
const TOP_STEP = 7;
const TOP_GHOST_STEP = 5;

export function layersOf(game: GameController): readonly Layer[] | undefined {
  const { phase, frightTicks } = game.state;
  return phase === 'playing' ? MIXES[Number(frightTicks > 0) + 2 * Number(isNearlyClear(game))] : undefined;
}

/** A yummy in the same tick may already have begun a new chain. */
export const stepOfGhost = ({ state }: GameController): number =>
  clamp(state.ghostsEaten - 1, 0, TOP_GHOST_STEP);

export class DotRun {
  #length = 0;
  #lastTick = 0;

  /** The step of the key at which the dot that is eaten in this tick sounds. */
  add(tick: number): number {
    const gap = tick - this.#lastTick;
    this.#length = gap >= 0 && gap <= RUN_GAP_TICKS ? this.#length + 1 : 0;
    this.#lastTick = tick;
    const step = this.#length >> 1;
    return step <= TOP_STEP ? step : TOP_STEP - (this.#length % 3);
  }
}
