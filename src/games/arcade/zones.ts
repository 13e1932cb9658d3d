// The tiles of the board that have rules of their own. No other maze has any.
import { cellAt, columnOf, type Maze, rowOf } from '../../maze/maze.ts';
import { BOARD } from '../board/board.ts';

const TUNNEL_ROW = 14;
const SLOW_TILES_A_SIDE = 5;
const NO_UP_CELLS = [11, 23].flatMap((row) => [cellAt(BOARD, 12, row), cellAt(BOARD, 15, row)]);

/** Where a ghost may not turn up, unless it is frightened or eaten. */
export const isNoUp = (maze: Maze, cell: number): boolean => maze === BOARD && NO_UP_CELLS.includes(cell);

export function isTunnel(maze: Maze, cell: number): boolean {
  if (maze !== BOARD || rowOf(maze, cell) !== TUNNEL_ROW) return false;
  const column = columnOf(maze, cell);
  return column < SLOW_TILES_A_SIDE || column >= maze.width - SLOW_TILES_A_SIDE;
}
