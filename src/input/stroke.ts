import {
  type Direction,
  DOWN,
  LEFT,
  type MaybeDirection,
  NO_DIRECTION,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from '../maze/direction.ts';

/** A movement is diagonal unless one axis leads the other by this factor. */
const DIAGONAL_BIAS = 1.25;

/** The way that an offset mostly points. */
export function mainDirection(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? LEFT : RIGHT;
  return dy < 0 ? UP : DOWN;
}

export function isDiagonal(dx: number, dy: number): boolean {
  return Math.abs(dx) < Math.abs(dy) * DIAGONAL_BIAS && Math.abs(dy) < Math.abs(dx) * DIAGONAL_BIAS;
}

/** Reads turns from the path of one finger, measuring from an anchor that follows it. */
export class Stroke {
  #anchorX: number;
  #anchorY: number;
  #heading: MaybeDirection = NO_DIRECTION;
  readonly #threshold: number;

  /** A turn takes `threshold` CSS pixels of travel. */
  constructor(x: number, y: number, threshold: number) {
    this.#anchorX = x;
    this.#anchorY = y;
    this.#threshold = threshold;
  }

  /** The new direction, if this movement makes one. */
  moveTo(x: number, y: number): MaybeDirection {
    const dx = x - this.#anchorX;
    const dy = y - this.#anchorY;
    const direction = mainDirection(dx, dy);
    const isTurn = direction !== this.#heading;
    const travel = dx * STEP_X[direction] + dy * STEP_Y[direction];
    const isUnclear = isDiagonal(dx, dy);
    if (isTurn && travel < this.#threshold * (isUnclear ? 2 : 1)) return NO_DIRECTION;
    this.#anchorX = x;
    this.#anchorY = y;
    // A diagonal that is partly the present heading keeps it, or a stroke at 45 degrees would flicker.
    const heading = this.#heading;
    if (isUnclear && heading !== NO_DIRECTION && dx * STEP_X[heading] + dy * STEP_Y[heading] > 0)
      return NO_DIRECTION;
    this.#heading = direction;
    return isTurn ? direction : NO_DIRECTION;
  }
}
