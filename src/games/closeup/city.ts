// The maze as a city at night: wet streets, and blocks of buildings that each have a neon tube round them.
import { pointOf } from '../../engine/movement.ts';
import { randomBelow } from '../../maze/random.ts';
import { type Direction, DIRECTIONS, DOWN, has, LEFT, RIGHT, UP } from '../../maze/direction.ts';
import { CELL, HOME, type Maze, neighbourOf, SOLID } from '../../maze/maze.ts';
import { oncePerMaze } from '../../maze/once-per-maze.ts';
import type { Brush, TiledWalls } from '../look.ts';
import { DRAIN, SEALED_BOARD } from './maze.ts';

/** Pink, blue and green. The other colours are left to the ghosts. */
const NEONS = ['#ff4fc3', '#5a7dff', '#3cf09a'];

/** From the kerb into a building: where each band of light begins and ends, and its opacity. */
const BANDS = [
  [0, 6, '28'],
  [1, 4, '50'],
  [2, 3, 'ff'],
] as const;

export const CITY: TiledWalls = {
  tileAt(maze, cell) {
    const variety = randomBelow({ random: cell }, 16);
    if (maze.terrain[cell] === SOLID) return [has(maze.cells[cell]!, DOWN) ? 'front' : 'roof', variety];
    const isGrate = maze.terrain[cell] === HOME || (maze === SEALED_BOARD && cell === DRAIN);
    return [isGrate ? 'grate' : 'street', variety];
  },
};

/** For each solid cell, the number of its building, from 1. */
const numberBuildings = oncePerMaze((maze): Uint32Array => {
  const numbers = new Uint32Array(maze.cells.length);
  let count = 0;
  maze.terrain.forEach((terrain, first) => {
    if (terrain !== SOLID || numbers[first]) return;
    const building = new Set([first]);
    count++;
    for (const cell of building) {
      numbers[cell] = count;
      for (const side of DIRECTIONS)
        if (!has(maze.cells[cell]!, side)) building.add(neighbourOf(maze, cell, side));
    }
  });
  return numbers;
});

/** Lights one wall of a street cell. It all lies beyond the cell, on the building. */
function paintTube(brush: Brush, maze: Maze, cell: number, side: Direction, neon: string): void {
  const { x, y } = pointOf(maze, cell);
  const isHorizontal = side === UP || side === DOWN;
  for (const [near, far, opacity] of BANDS) {
    // Horizontal tubes take the corners, so that no pixel is lit twice.
    const overhang = (end: Direction): number => {
      if (has(maze.cells[cell]!, end)) return isHorizontal ? far : near;
      if (has(maze.cells[neighbourOf(maze, cell, end)]!, side)) return 0;
      return isHorizontal ? -near : -far;
    };
    const before = overhang(isHorizontal ? LEFT : UP);
    const length = before + CELL + overhang(isHorizontal ? RIGHT : DOWN);
    const offset = side === LEFT || side === UP ? -far : CELL + near;
    if (isHorizontal) brush.fill(neon + opacity, x - before, y + offset, length, far - near);
    else brush.fill(neon + opacity, x + offset, y - before, far - near, length);
  }
}

/** The colours move on by one building with each board. */
export function paintNeon(brush: Brush, maze: Maze, board: number, cells: readonly number[]): void {
  const buildings = numberBuildings(maze);
  for (const cell of cells) {
    if (maze.terrain[cell] === SOLID) continue;
    for (const side of DIRECTIONS) {
      const building = buildings[neighbourOf(maze, cell, side)]!;
      if (has(maze.cells[cell]!, side))
        paintTube(brush, maze, cell, side, NEONS[(building + board) % NEONS.length]!);
    }
  }
}
