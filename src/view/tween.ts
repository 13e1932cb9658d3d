import { shortestOffset } from '../engine/movement.ts';
import { type Point, TICK_PARTS } from '../engine/state.ts';
import { CELL, type Size } from '../maze/maze.ts';

/** Anything that moves further than this in a tick has jumped, and is not slid there. */
const LONGEST_STRIDE = CELL / 2;

function between(from: number, to: number, tickParts: number, span: number, steps: number): number {
  const stride = shortestOffset(from, to, span);
  if (stride === 0 || Math.abs(stride) > LONGEST_STRIDE) return to;
  const rounded = (stride * steps * tickParts + TICK_PARTS / 2) & -TICK_PARTS;
  return (from + rounded / TICK_PARTS / steps + span) % span;
}

/** Where one actor is between two ticks. */
export class Tween implements Point {
  x = 0;
  y = 0;
  #fromX: number | undefined;
  #fromY: number | undefined;

  remember({ x, y }: Point): void {
    this.#fromX = x;
    this.#fromY = y;
  }

  /**
   * Moves `tickParts` of the way to the actor, rounded to 1/`steps` of a pixel.
   * It returns itself, because a new point for every actor would allocate on every frame.
   */
  interpolate(maze: Size, { x, y }: Point, tickParts: number, steps: number): this {
    this.x = between(this.#fromX ?? x, x, tickParts, maze.width * CELL, steps);
    this.y = between(this.#fromY ?? y, y, tickParts, maze.height * CELL, steps);
    return this;
  }
}
