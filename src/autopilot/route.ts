import { type Direction, LEFT } from '../maze/direction.ts';
import { MOST_GHOSTS } from './forecast.ts';

/** Chance is met by following each route in this many worlds at once, each with its own random numbers. A multiple of 3. */
export const WORLDS = 9;

/** The end of a way that Pacman might go, and all that would happen on it. */
export class Route {
  before: Route | undefined = undefined;
  cell = 0;
  heading: Direction = LEFT;
  worth = 0;
  foodLeft = 0;
  /** Whether it has come to what he is heading for. */
  isFed = false;
  /** Whether the treat or the errand's point is on the way. */
  hasPrize = false;
  /** Whether the level ends on the way. */
  isDone = false;
  /** Ticks from now until he leaves its last cell, if he goes straight on. */
  ticks = 0;
  /** Those ticks at the last yummy on the way, or 0. */
  yummyTicks = 0;
  /** The worlds in which Pacman has been caught, one bit each. */
  lost = 0;
  /** The ghosts that he has eaten, one bit each. */
  eaten = 0;
  /** How many he has eaten on the last yummy. */
  feast = 0;
  /** Steps to what he is heading for, from the last cell that was not in a wall. */
  toFood = 0;
  /** Cells still to go of a shortcut through a wall. */
  glide = 0;
  /** Where each ghost is in each world at its end: `cell * 4 + direction`. */
  readonly ghosts = new Int32Array(MOST_GHOSTS * WORLDS);
  /** What each then remembers. */
  readonly memos = new Int32Array(MOST_GHOSTS * WORLDS);

  /** Becomes `before`, one cell longer. */
  follow(before: Route, cell: number, heading: Direction): void {
    this.before = before;
    this.cell = cell;
    this.heading = heading;
    this.worth = before.worth;
    this.foodLeft = before.foodLeft;
    this.isFed = before.isFed;
    this.hasPrize = before.hasPrize;
    this.isDone = before.isDone;
    this.ticks = before.ticks;
    this.yummyTicks = before.yummyTicks;
    this.lost = before.lost;
    this.eaten = before.eaten;
    this.feast = before.feast;
    this.toFood = before.toFood;
    this.glide = Math.max(before.glide - 1, 0);
  }

  passes(cell: number): boolean {
    return this.cell === cell || (this.before?.passes(cell) ?? false);
  }
}

/** Whether two directions are at right angles. */
export const isAcross = (one: Direction, other: Direction): boolean => (one + other) % 2 === 1;

export function countBits(bits: number): number {
  return bits && 1 + countBits(bits & (bits - 1));
}
