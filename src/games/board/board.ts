import board from '../../../assets/mazes/board.maze';
import { doorwayOf } from '../../engine/house-paths.ts';
import { pointOf } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import { CELL, countCells, FOOD, type Maze } from '../../maze/maze.ts';
import { oncePerMaze } from '../../maze/once-per-maze.ts';

/** The 28x31 board that several games share. */
export const BOARD: Maze = board;

export interface Starts {
  readonly pacman: Point;
  /** The first is outside the house; the others are in its middle, on its left and on its right. */
  readonly ghosts: readonly Point[];
}

const pointAt = (column: number, row: number): Point => ({ x: Math.round(column * CELL), y: row * CELL });

/** Where treats appear: just below the house. */
const BOARD_TREAT: Point = pointAt(13.5, 17);

export const treatSpot = (maze: Maze): Point =>
  maze === BOARD ? BOARD_TREAT : (doorwayOf(maze)?.outside ?? pointOf(maze, maze.pacmanStart));

export const totalFoodOf = oncePerMaze(({ cells }) => countCells(cells, FOOD));

/** Scales a count of the board's dots to a maze with more or fewer. */
export const scaleDotCount = (maze: Maze, dots: number): number =>
  Math.ceil((dots * totalFoodOf(maze)) / totalFoodOf(BOARD));

const BOARD_STARTS: Starts = {
  pacman: pointAt(13.5, 23),
  ghosts: [pointAt(13.5, 11), pointAt(13.5, 14), pointAt(11.5, 14), pointAt(15.5, 14)],
};

/** The board is an even number of cells wide, so its starts lie between cells. Other mazes' are as drawn. */
export function startsOf(maze: Maze): Starts {
  if (maze === BOARD) return BOARD_STARTS;
  return {
    pacman: pointOf(maze, maze.pacmanStart),
    ghosts: maze.ghostStarts.map((cell) => pointOf(maze, cell)),
  };
}
