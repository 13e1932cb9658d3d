import { type Direction, LEFT } from '../maze/direction.ts';
import { MOST_GHOSTS } from './forecast.ts';

/** Each route is simulated this many times, with different random numbers. It must be a multiple of 3. */
export const ROLLOUTS = 9;

/** A node of the search: the last cell of a path that Pacman might take, and what happens along it. */
export class Route {
  previous: Route | undefined = undefined;
  cell = 0;
  heading: Direction = LEFT;
  worth = 0;
  foodLeft = 0;
  hasReachedGoal = false;
  /** Whether it passes the treat or the objective. */
  hasPrize = false;
  endsLevel = false;
  /** Ticks from now until he leaves its last cell, if he goes straight on. */
  ticks = 0;
  /** The value of `ticks` at the route's last yummy, or 0. */
  yummyTicks = 0;
  /** The rollouts in which Pacman has been caught, one bit each. */
  caughtBits = 0;
  /** The ghosts that he has eaten, one bit each. */
  eatenBits = 0;
  /** Ghosts eaten since the last yummy. */
  ghostsEaten = 0;
  /** Measured from the route's last cell that is not in a wall. */
  stepsToGoal = 0;
  /** Cells still to go of a shortcut through a wall. */
  shortcutCells = 0;
  /** Each ghost's position in each rollout at the route's end, as `cell * 4 + direction`. */
  readonly ghosts = new Int32Array(MOST_GHOSTS * ROLLOUTS);
  /** Their memos, in the same order. */
  readonly memos = new Int32Array(MOST_GHOSTS * ROLLOUTS);

  /** Overwrites this route with `previous` plus one cell. */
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

export const isPerpendicular = (one: Direction, other: Direction): boolean => (one + other) % 2 === 1;

export function countBits(bits: number): number {
  return bits && 1 + countBits(bits & (bits - 1));
}
