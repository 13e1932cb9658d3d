import { type Direction, LEFT } from '../maze/direction.ts';
import { MOST_GHOSTS } from './forecast.ts';

/** Chance is met by following each route in this many worlds at once, each with its own random numbers. A multiple of 3. */
export const ROLLOUTS = 9;

/** The end of a way that Pacman might go, and all that would happen on it. */
export class Route {
  previous: Route | undefined = undefined;
  cell = 0;
  heading: Direction = LEFT;
  worth = 0;
  foodLeft = 0;
  /** Whether it has come to what he is heading for. */
  hasReachedGoal = false;
  /** Whether the treat or the errand's point is on the way. */
  hasPrize = false;
  /** Whether the level ends on the way. */
  endsLevel = false;
  /** Ticks from now until he leaves its last cell, if he goes straight on. */
  ticks = 0;
  /** Those ticks at the last yummy on the way, or 0. */
  yummyTicks = 0;
  /** The worlds in which Pacman has been caught, one bit each. */
  caughtBits = 0;
  /** The ghosts that he has eaten, one bit each. */
  eatenBits = 0;
  /** How many he has eaten on the last yummy. */
  ghostsEaten = 0;
  /** Steps to what he is heading for, from the last cell that was not in a wall. */
  stepsToGoal = 0;
  /** Cells still to go of a shortcut through a wall. */
  shortcutCells = 0;
  /** Where each ghost is in each world at its end: `cell * 4 + direction`. */
  readonly ghosts = new Int32Array(MOST_GHOSTS * ROLLOUTS);
  /** What each then remembers. */
  readonly memos = new Int32Array(MOST_GHOSTS * ROLLOUTS);

  /** Becomes `before`, one cell longer. */
  extendFrom(previous: Route, cell: number, heading: Direction): void {
    this.previous = previous;
    this.cell = cell;
    this.heading = heading;
    this.worth = previous.worth;
    this.foodLeft = previous.foodLeft;
    this.hasReachedGoal = previous.hasReachedGoal;
    this.hasPrize = previous.hasPrize;
    this.endsLevel = previous.endsLevel;
    this.ticks = previous.ticks;
    this.yummyTicks = previous.yummyTicks;
    this.caughtBits = previous.caughtBits;
    this.eatenBits = previous.eatenBits;
    this.ghostsEaten = previous.ghostsEaten;
    this.stepsToGoal = previous.stepsToGoal;
    this.shortcutCells = Math.max(previous.shortcutCells - 1, 0);
  }

  visits(cell: number): boolean {
    return this.cell === cell || (this.previous?.visits(cell) ?? false);
  }
}

/** Whether two directions are at right angles. */
export const isPerpendicular = (one: Direction, other: Direction): boolean => (one + other) % 2 === 1;

export function countBits(bits: number): number {
  return bits && 1 + countBits(bits & (bits - 1));
}
