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
/** Within this many cells of Pacman, orange heads for his corner. */
const ORANGE_RETREAT_CELLS = 8;

export type Tile = readonly [column: number, row: number];
/** Overwritten instead of allocated, because ghosts aim on most ticks and all through the autopilot's search. */
export type MutableTile = [column: number, row: number];

/** The tiles that a chase target is worked out from. */
export interface ChaseInputs {
  readonly pacman: Tile;
  /** One step ahead of Pacman, as an offset. */
  readonly ahead: Tile;
  readonly self: Tile;
  readonly red: Tile;
}

const sharedInputs: Record<keyof ChaseInputs, MutableTile> = {
  pacman: [0, 0],
  ahead: [0, 0],
  self: [0, 0],
  red: [0, 0],
};

function write(out: MutableTile, column: number, row: number): Tile {
  out[0] = column;
  out[1] = row;
  return out;
}

const writeCell = (out: MutableTile, maze: Size, cell: number): Tile =>
  write(out, columnOf(maze, cell), rowOf(maze, cell));

/**
 * The inputs for a hunter at `cell`. The next call overwrites them: see MutableTile.
 * When Pacman faces up, `ahead` is shifted by `upOffset` columns.
 */
export function chaseInputsAt(
  { maze, state: { pacman, ghosts } }: GameController,
  cell: number,
  upOffset = 0,
): ChaseInputs {
  writeCell(sharedInputs.pacman, maze, cellOf(maze, pacman));
  write(
    sharedInputs.ahead,
    pacman.direction === UP ? upOffset : STEP_X[pacman.direction],
    STEP_Y[pacman.direction],
  );
  writeCell(sharedInputs.self, maze, cell);
  writeCell(sharedInputs.red, maze, cellOf(maze, ghosts[0]!));
  return sharedInputs;
}

/** Just outside a corner of the maze, so that a ghost that aims there circles the nearest block. */
export function scatterTarget({ width, height }: Size, hunter: Hunter, out: MutableTile = [0, 0]): Tile {
  if (hunter === 'red') return write(out, width - 3, -4);
  if (hunter === 'pink') return write(out, 2, -4);
  return write(out, hunter === 'cyan' ? width - 1 : 0, height);
}

export function chaseTarget(
  maze: Size,
  hunter: Hunter,
  { pacman, ahead, self, red }: ChaseInputs,
  out: MutableTile = [0, 0],
): Tile {
  const column = pacman[0];
  const row = pacman[1];
  if (hunter === 'pink') return write(out, column + PINK_LEAD * ahead[0], row + PINK_LEAD * ahead[1]);
  // Cyan aims at the far side of Pacman from red, so that the two close in on him.
  if (hunter === 'cyan')
    return write(
      out,
      2 * (column + CYAN_LEAD * ahead[0]) - red[0],
      2 * (row + CYAN_LEAD * ahead[1]) - red[1],
    );
  const isShy =
    hunter === 'orange' && (column - self[0]) ** 2 + (row - self[1]) ** 2 < ORANGE_RETREAT_CELLS ** 2;
  return isShy ? scatterTarget(maze, hunter, out) : pacman;
}
