import { shortestOffset } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { CELL, type Size } from '../maze/maze.ts';

/** Anything that moves further than this in a tick has jumped, and is not slid there. */
const LONGEST_STRIDE = CELL / 2;

function between(from: number, to: number, share: number, span: number, steps: number): number {
  const stride = shortestOffset(from, to, span);
  return Math.abs(stride) > LONGEST_STRIDE
    ? to
    : (from + Math.round(stride * share * steps) / steps + span) % span;
}

/** Where one actor is between two ticks. */
export class Tween implements Point {
  x = 0;
  y = 0;
  #fromX = -Infinity;
  #fromY = -Infinity;

  remember({ x, y }: Point): void {
    this.#fromX = x;
    this.#fromY = y;
  }

  /** To the nearest of `steps` places in a pixel. */
  towards(maze: Size, { x, y }: Point, share: number, steps: number): this {
    this.x = between(this.#fromX, x, share, maze.width * CELL, steps);
    this.y = between(this.#fromY, y, share, maze.height * CELL, steps);
    return this;
  }
}
