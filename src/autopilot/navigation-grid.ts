import { shortestOffset } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { DIRECTIONS, members } from '../maze/direction.ts';
import { CELL, type Maze, neighbourOf, type Size } from '../maze/maze.ts';
import { type ExitMap, UNREACHABLE } from '../maze/exit-maps.ts';

/** A maze as flat tables, which a search reads fastest. */
export class NavigationGrid {
  readonly maze: Maze;
  /** The neighbour on each side of each cell, at `cell * 4 + direction`. */
  readonly neighbours: Int32Array;
  /** Steps from each cell to the nearest goal. `measureDistances` overwrites it, to save allocating in every search. */
  readonly stepsToGoal: Uint16Array;
  readonly #queue: Int32Array;

  constructor(maze: Maze) {
    const { length } = maze.cells;
    this.maze = maze;
    this.neighbours = new Int32Array(length * 4).map((_, at) =>
      neighbourOf(maze, at >> 2, DIRECTIONS[at & 3]!),
    );
    this.stepsToGoal = new Uint16Array(length);
    this.#queue = new Int32Array(length);
  }

  /** The goals are `goalCells` and every cell that has one of the bits in `food`. */
  measureDistances(cells: Uint8Array, exits: ExitMap, food: number, goalCells: readonly number[]): void {
    const neighbours = this.neighbours;
    const stepsToGoal = this.stepsToGoal;
    const queue = this.#queue;
    let end = 0;
    for (let cell = 0; cell < cells.length; cell++) {
      stepsToGoal[cell] = cells[cell]! & food || goalCells.includes(cell) ? 0 : UNREACHABLE;
      if (stepsToGoal[cell] === 0) queue[end++] = cell;
    }
    for (let at = 0; at < end; at++) {
      const cell = queue[at]!;
      for (const direction of members(exits[cell]!)) {
        const next = neighbours[cell * 4 + direction]!;
        if (stepsToGoal[next] !== UNREACHABLE) continue;
        stepsToGoal[next] = stepsToGoal[cell]! + 1;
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
