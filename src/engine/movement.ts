import { type Direction, LEFT, STEP_X, STEP_Y, UP } from '../maze/direction.ts';
import { CELL, cellAt, columnOf, rowOf, type Size } from '../maze/maze.ts';
import type { Actor, Point } from './state.ts';

/** Speeds are in thousandths of a pixel per tick, so that every game's are whole numbers. */
export const PIXEL_PER_TICK = 1000;

// Code that runs on every tick shifts instead of dividing, because fractions allocate until it is optimised.
export const CELL_BITS = Math.log2(CELL) | 0;

export const isAligned = ({ x, y }: Point): boolean => ((x | y) & (CELL - 1)) === 0;

export const isAt = (one: Point, other: Point): boolean => one.x === other.x && one.y === other.y;

/** The cell that holds the middle of something. */
export function cellOf(maze: Size, { x, y }: Point): number {
  return cellAt(maze, (x + CELL / 2) >> CELL_BITS, (y + CELL / 2) >> CELL_BITS);
}

export function pointOf(maze: Size, cell: number): Point {
  return { x: columnOf(maze, cell) * CELL, y: rowOf(maze, cell) * CELL };
}

/** The two cells that a point lies between. They are the same cell if the point is aligned. */
export const cellsAround = (maze: Size, { x, y }: Point): number[] =>
  [Math.floor, Math.ceil].map((round) => cellAt(maze, round(x / CELL), round(y / CELL)));

/** A direction along the corridor, for an actor that starts between two cells. */
export const alongCorridor = ({ y }: Point): Direction => (y % CELL ? UP : LEFT);

/** How far a coordinate is from the middle of the nearest cell. */
export const offCentre = (coordinate: number): number =>
  Math.abs(((coordinate + CELL / 2) % CELL) - CELL / 2);

/** The next cell that an actor will be aligned with, or its own if it is aligned now. */
export function cellAhead(maze: Size, { x, y, direction }: Actor): number {
  const lead = STEP_X[direction] + STEP_Y[direction] > 0 ? CELL - 1 : 0;
  return cellAt(maze, (x + lead) >> CELL_BITS, (y + lead) >> CELL_BITS);
}

/** Adds one tick of speed and returns the whole pixels to move. A waiting actor counts down instead. */
export function accumulatePixels(actor: Actor, speed: number): number {
  if (actor.waitTicks > 0) {
    actor.waitTicks--;
    return 0;
  }
  const total = actor.carry + speed;
  actor.carry = total % PIXEL_PER_TICK;
  return (total - actor.carry) / PIXEL_PER_TICK;
}

export function stepPixel({ width, height }: Size, actor: Actor): void {
  actor.x = wrap(actor.x + STEP_X[actor.direction], width * CELL);
  actor.y = wrap(actor.y + STEP_Y[actor.direction], height * CELL);
}

function wrap(coordinate: number, span: number): number {
  if (coordinate < 0) return coordinate + span;
  return coordinate < span ? coordinate : coordinate - span;
}

/** The shorter offset between two coordinates on an axis that wraps. */
export function shortestOffset(from: number, to: number, span: number): number {
  const offset = to - from;
  if (offset * 2 > span) return offset - span;
  return offset * 2 < -span ? offset + span : offset;
}

/** Whether two points are at most `distance` pixels apart, through a tunnel too. */
export function isWithin({ width, height }: Size, one: Point, other: Point, distance: number): boolean {
  const dx = shortestOffset(one.x, other.x, width * CELL);
  const dy = shortestOffset(one.y, other.y, height * CELL);
  return dx * dx + dy * dy <= distance * distance;
}
