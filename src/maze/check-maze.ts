import { DIRECTIONS, has, opposite } from './direction.ts';
import { columnOf, countCells, FOOD, type Maze, neighbourOf, rowOf } from './maze.ts';
import { distancesFrom, routesOf, UNREACHABLE } from './routes.ts';

/** Rows and columns count from 1, as in a text editor. */
export interface Problem {
  readonly message: string;
  readonly row: number;
  readonly column: number;
}

/** Whatever would keep this maze from being played to the end. */
export function findProblems(maze: Maze): Problem[] {
  const exits = routesOf(maze).pacman;
  const distances = distancesFrom(maze, exits, maze.pacmanStart);
  const problems: Problem[] = [];
  const report = (cell: number, what: string): void => {
    const row = rowOf(maze, cell) + 1;
    const column = columnOf(maze, cell) + 1;
    problems.push({ message: `${what} at row ${row}, column ${column}.`, row, column });
  };
  if (countCells(maze.cells, FOOD) === 0) report(maze.pacmanStart, 'There is nothing to eat for Pacman');
  maze.cells.forEach((byte, cell) => {
    if (byte & FOOD && distances[cell] === UNREACHABLE) report(cell, 'Pacman cannot reach the dot');
    const isOneWay = DIRECTIONS.some(
      (side) => has(exits[cell]!, side) && has(maze.cells[neighbourOf(maze, cell, side)]!, opposite(side)),
    );
    if (isOneWay) report(cell, 'The tunnel has no other end');
  });
  return problems;
}
