import { shortestOffset } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { DIRECTIONS, members } from '../maze/direction.ts';
import { CELL, type Maze, neighbourOf, type Size } from '../maze/maze.ts';
import { type Exits, UNREACHABLE } from '../maze/routes.ts';

/** A maze in the form that a search reads fastest. */
export class Chart {
  readonly maze: Maze;
  /** The cell beyond each side of each cell, at `cell * 4 + direction`. */
  readonly beyond: Int32Array;
  /** Steps from each cell to the nearest food, as of the last `measureFood`. */
  readonly toFood: Uint16Array;
  readonly #queue: Int32Array;

  constructor(maze: Maze) {
    const { length } = maze.cells;
    this.maze = maze;
    this.beyond = new Int32Array(length * 4).map((_, at) => neighbourOf(maze, at >> 2, DIRECTIONS[at & 3]!));
    this.toFood = new Uint16Array(length);
    this.#queue = new Int32Array(length);
  }

  /** Spreads from every cell that holds `food`, and from the cells of the prize. */
  measureFood(cells: Uint8Array, exits: Exits, food: number, prizeCells: readonly number[]): void {
    const beyond = this.beyond;
    const toFood = this.toFood;
    const queue = this.#queue;
    let end = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      toFood[cell] = cells[cell]! & food || prizeCells.includes(cell) ? 0 : UNREACHABLE;
      if (toFood[cell] === 0) queue[end++] = cell;
    }
    for (let at = 0; at < end; at++) {
      const cell = queue[at]!;
      for (const direction of members(exits[cell]!)) {
        const next = beyond[cell * 4 + direction]!;
        if (toFood[next] !== UNREACHABLE) continue;
        toFood[next] = toFood[cell]! + 1;
        queue[end++] = next;
      }
    }
  }
}

/** Pixels across plus pixels down, by way of a tunnel if that is shorter. */
export function pixelsBetween({ width, height }: Size, one: Point, other: Point): number {
  return (
    Math.abs(shortestOffset(one.x, other.x, width * CELL)) +
    Math.abs(shortestOffset(one.y, other.y, height * CELL))
  );
}
