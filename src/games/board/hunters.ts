// The four ghosts of the board, and the cell that each one aims for. A target may be in a wall or off the maze.
import type { GameController } from '../../engine/game-controller.ts';
import { cellOf } from '../../engine/movement.ts';
import { STEP_X, STEP_Y, UP } from '../../maze/direction.ts';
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
/** Ghosts aim many times a second, so their tiles are written over instead of made anew. */
export type Slate = [column: number, row: number];

/** What a hunter goes by. */
export interface Sighting {
  readonly pacman: Tile;
  /** One step ahead of Pacman, as an offset. */
  readonly ahead: Tile;
  readonly self: Tile;
  readonly red: Tile;
}

const seen: Record<keyof Sighting, Slate> = { pacman: [0, 0], ahead: [0, 0], self: [0, 0], red: [0, 0] };

function write(slate: Slate, column: number, row: number): Tile {
  slate[0] = column;
  slate[1] = row;
  return slate;
}

const writeCell = (slate: Slate, maze: Size, cell: number): Tile =>
  write(slate, columnOf(maze, cell), rowOf(maze, cell));

/** What a hunter sees from `cell`, until the next call. "Ahead" of a Pacman who faces up is `lean` columns aside. */
export function sight({ maze, state: { pacman, ghosts } }: GameController, cell: number, lean = 0): Sighting {
  writeCell(seen.pacman, maze, cellOf(maze, pacman));
  write(seen.ahead, pacman.direction === UP ? lean : STEP_X[pacman.direction], STEP_Y[pacman.direction]);
  writeCell(seen.self, maze, cell);
  writeCell(seen.red, maze, cellOf(maze, ghosts[0]!));
  return seen;
}

/** Just outside a corner of the maze, so that a ghost that aims there circles the nearest block. */
export function scatterTarget({ width, height }: Size, hunter: Hunter, slate: Slate = [0, 0]): Tile {
  if (hunter === 'red') return write(slate, width - 3, -4);
  if (hunter === 'pink') return write(slate, 2, -4);
  return write(slate, hunter === 'cyan' ? width - 1 : 0, height);
}

export function chaseTarget(
  maze: Size,
  hunter: Hunter,
  { pacman, ahead, self, red }: Sighting,
  slate: Slate = [0, 0],
): Tile {
  const column = pacman[0];
  const row = pacman[1];
  if (hunter === 'pink') return write(slate, column + PINK_LEAD * ahead[0], row + PINK_LEAD * ahead[1]);
  // Cyan aims at the far side of Pacman from red, so that the two close in on him.
  if (hunter === 'cyan')
    return write(
      slate,
      2 * (column + CYAN_LEAD * ahead[0]) - red[0],
      2 * (row + CYAN_LEAD * ahead[1]) - red[1],
    );
  const isShy = hunter === 'orange' && (column - self[0]) ** 2 + (row - self[1]) ** 2 < ORANGE_NERVE ** 2;
  return isShy ? scatterTarget(maze, hunter, slate) : pacman;
}
