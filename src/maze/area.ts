import { columnOf, rowOf, type Size } from './maze.ts';

/** The first column and row, and those just past the last. */
export type Area = [left: number, top: number, right: number, bottom: number];

/** An area with a border of cells round it, cut off at the maze's edges. */
export const growArea = (maze: Size, [left, top, right, bottom]: Area, border = 1): Area => [
  Math.max(left - border, 0),
  Math.max(top - border, 0),
  Math.min(right + border, maze.width),
  Math.min(bottom + border, maze.height),
];

/** The smallest that holds all these cells. */
export function areaOf(maze: Size, cells: readonly number[]): Area {
  const [columns, rows] = [cells.map((cell) => columnOf(maze, cell)), cells.map((cell) => rowOf(maze, cell))];
  return [Math.min(...columns), Math.min(...rows), Math.max(...columns) + 1, Math.max(...rows) + 1];
}

export const isRectangle = (maze: Size, cells: readonly number[]): boolean =>
  cellsIn(maze, areaOf(maze, cells)).length === cells.length;

export function cellsIn(maze: Size, [left, top, right, bottom]: Area): number[] {
  const cells: number[] = [];
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++) cells.push(row * maze.width + column);
  return cells;
}
