import { type Direction, LEFT } from '../maze/direction.ts';
import { MOST_GHOSTS } from './forecast.ts';

/** Chance is met by following each route in this many worlds at once, each with its own random numbers. */
export const WORLDS = 14;

/** The end of a way that Pacman might go, and all that would happen on it. */
export class Route {
  before: Route | undefined = undefined;
  cell = 0;
  heading: Direction = LEFT;
  worth = 0;
  foodLeft = 0;
  /** Whether there is any food or treat on the way. */
  isFed = false;
  /** Whether the treat or the errand's point is on the way. */
  hasPrize = false;
  /** Whether the level ends on the way. */
  isDone = false;
  /** The step in which the last yummy on the way is eaten, or 0. */
  yummyStep = 0;
  /** The worlds in which Pacman has been caught, one bit each. */
  lost = 0;
  /** The ghosts that he has eaten, one bit each. */
  eaten = 0;
  /** Where each ghost is in each world after the next step: `cell * 4 + direction`. */
  readonly ghosts = new Int32Array(MOST_GHOSTS * WORLDS);

  passes(cell: number): boolean {
    return this.cell === cell || (this.before?.passes(cell) ?? false);
  }
}
