import { atom } from 'nanostores';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { type Direction, type MaybeDirection, NO_DIRECTION } from '../maze/direction.ts';

/** Directions pile up only while no ticks run, and then only the latest matter. */
const MOST_WAITING = 2;

/** Where swipes, the pad and keys all arrive. It hands the engine one direction a tick, so that none is lost. */
export class Input {
  /** The direction last asked for, by any means. */
  readonly asked = atom<MaybeDirection>(NO_DIRECTION);
  #waiting: Direction[] = [];
  #action = false;

  /** The directions that the engine has yet to take. */
  get waiting(): readonly Direction[] {
    return this.#waiting;
  }

  steer(direction: Direction): void {
    this.#waiting = [...this.#waiting, direction].slice(-MOST_WAITING);
    this.asked.set(direction);
  }

  act(): void {
    this.#action = true;
  }

  take(): TickInput {
    if (this.#waiting.length === 0 && !this.#action) return NO_INPUT;
    const direction = this.#waiting.shift() ?? NO_DIRECTION;
    // An action goes with the last direction asked for before it.
    const action = this.#action && this.#waiting.length === 0;
    if (action) this.#action = false;
    return { direction, action };
  }

  /** A tap that resumes the game is not also an action. */
  cancelAction(): void {
    this.#action = false;
  }

  reset(): void {
    this.#waiting = [];
    this.#action = false;
    this.asked.set(NO_DIRECTION);
  }
}
