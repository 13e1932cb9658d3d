// The four ghosts of the board, and the cell that each one aims for. A target may be in a wall or off the maze.
import { cellOf } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import { columnOf, rowOf, type Size } from '../../maze/maze.ts';

/** In the order of the board's starts. */
export const HUNTERS = ['red', 'pink', 'cyan', 'orange'] as const;
export type Hunter = (typeof HUNTERS)[number];

/** For the ghosts eaten on one yummy, in order. */
export const GHOST_POINTS = [200, 400, 800, 1600] as const;

const PINK_LEAD = 4;
const CYAN_LEAD = 2;
/** Nearer to Pacman than this many cells, orange loses his nerve. */
const ORANGE_NERVE = 8;

export type Tile = readonly [column: number, row: number];

/** What a hunter goes by. The game fills it in, and so decides when he looks and what "ahead" means. */
export interface Sighting {
  readonly pacman: Tile;
  /** One step ahead of Pacman, as an offset. */
  readonly ahead: Tile;
  readonly self: Tile;
  readonly red: Tile;
}

export function tileOf(maze: Size, point: Point): Tile {
  const cell = cellOf(maze, point);
  return [columnOf(maze, cell), rowOf(maze, cell)];
}

/** Just outside a corner of the maze, so that a ghost that aims there circles the nearest block. */
export function scatterTarget({ width, height }: Size, hunter: Hunter): Tile {
  if (hunter === 'red') return [width - 3, -4];
  if (hunter === 'pink') return [2, -4];
  return [hunter === 'cyan' ? width - 1 : 0, height];
}

export function chaseTarget(maze: Size, hunter: Hunter, { pacman, ahead, self, red }: Sighting): Tile {
  const [column, row] = pacman;
  if (hunter === 'pink') return [column + PINK_LEAD * ahead[0], row + PINK_LEAD * ahead[1]];
  // Cyan aims at the far side of Pacman from red, so that the two close in on him.
  if (hunter === 'cyan')
    return [2 * (column + CYAN_LEAD * ahead[0]) - red[0], 2 * (row + CYAN_LEAD * ahead[1]) - red[1]];
  const isShy = hunter === 'orange' && (column - self[0]) ** 2 + (row - self[1]) ** 2 < ORANGE_NERVE ** 2;
  return isShy ? scatterTarget(maze, hunter) : pacman;
}
