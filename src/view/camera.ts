import { type Point, TICK_PARTS } from '../engine/state.ts';
import { clamp } from '../maze/clamp.ts';
import { DOWN, LEFT, type MaybeDirection, NO_DIRECTION, RIGHT, UP } from '../maze/direction.ts';
import { CELL, type Size } from '../maze/maze.ts';

/** Pixels a tick. Far faster than anyone walks, so it only shows after a tunnel or a death. */
const PAN_SPEED = 20;

/** With more cells than this across or down, a maze is too small to read on a phone. */
const MOST_CELLS_SHOWN_WHOLE = 32;
const WINDOW_CELLS = 21;

export const isLarge = ({ width, height }: Size): boolean => Math.max(width, height) > MOST_CELLS_SHOWN_WHOLE;

/** The part of the maze that is on the screen, in pixels: all of it, or a window that follows Pacman. */
export class Camera implements Point {
  x: number;
  y: number;
  readonly width: number;
  readonly height: number;
  readonly follows: boolean;
  readonly #spanX: number;
  readonly #spanY: number;
  /** The furthest left or up that it goes. */
  readonly #least: number;
  #lastTime: number | undefined;

  constructor(maze: Size, margin: number, cellsInView = isLarge(maze) ? WINDOW_CELLS : Infinity) {
    this.#spanX = maze.width * CELL;
    this.#spanY = maze.height * CELL;
    // Not `-margin`: negative zero is a float, so every sum with it would allocate.
    this.x = this.y = this.#least = 0 - margin;
    this.width = Math.min(maze.width, cellsInView) * CELL + 2 * margin;
    this.height = Math.min(maze.height, cellsInView) * CELL + 2 * margin;
    this.follows = Math.max(maze.width, maze.height) > cellsInView;
  }

  /** Centres on an actor, but stops at the maze's edges. `time` is in parts of a tick. */
  follow(actor: Point, time: number, mayPan: boolean): void {
    if (!this.follows) return;
    const x = this.#centredOn(actor.x, this.width, this.#spanX);
    const y = this.#centredOn(actor.y, this.height, this.#spanY);
    const last = this.#lastTime;
    const pans = mayPan && last !== undefined;
    const stride = pans ? Math.ceil((PAN_SPEED * Math.abs(time - last)) / TICK_PARTS) : Infinity;
    this.#lastTime = time;
    this.x = clamp(x, this.x - stride, this.x + stride);
    this.y = clamp(y, this.y - stride, this.y + stride);
  }

  /** The side beyond which an actor is out of sight, if it is. */
  sideOf({ x, y }: Point): MaybeDirection {
    const dx = x + CELL / 2 - this.x - this.width / 2;
    const dy = y + CELL / 2 - this.y - this.height / 2;
    const beyondX = Math.abs(dx) - this.width / 2;
    const beyondY = Math.abs(dy) - this.height / 2;
    if (Math.max(beyondX, beyondY) < CELL / 4) return NO_DIRECTION;
    if (beyondX > beyondY) return dx < 0 ? LEFT : RIGHT;
    return dy < 0 ? UP : DOWN;
  }

  /** Whether a point is within so many cells of the view. */
  isNear({ x, y }: Point, cells: number): boolean {
    const beyond = Math.max(this.x - x, x - this.x - this.width, this.y - y, y - this.y - this.height);
    return beyond <= cells * CELL;
  }

  /** Changes `point` to the nearest position in view. It works in place because it runs on every frame. */
  bringIntoView(point: Point): void {
    point.x = clamp(point.x, this.x, this.x + this.width - CELL);
    point.y = clamp(point.y, this.y, this.y + this.height - CELL);
  }

  #centredOn(coordinate: number, size: number, span: number): number {
    const middle = (coordinate + CELL / 2) % span;
    return clamp(middle - size / 2, this.#least, span - this.#least - size);
  }
}
