import { type Direction, DIRECTIONS, has, members, opposite, STEP_X } from './direction.ts';
import {
  columnOf,
  countCells,
  describeCell,
  DOT,
  FOOD,
  leavesMaze,
  type Maze,
  neighbourOf,
  rowOf,
} from './maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from './exit-maps.ts';
import { LIMITS } from './sketch.ts';

/** Rows and columns count from 1, as in a text editor. */
export interface Problem {
  readonly message: string;
  readonly row: number;
  readonly column: number;
}

export const OUT_OF_REACH = 'Pacman cannot reach the dot';
const MOST_PROBLEMS = 200;
/** Around a shorter loop, a ghost would touch Pacman on both sides at once. */
const SHORTEST_TUNNEL = 3;

export interface Fault {
  readonly cell: number;
  readonly what: string;
}

/** Whatever would stop this maze from being cleared. */
export function findFaults(maze: Maze): Fault[] {
  const { cells, pacmanStart, ghostStarts } = maze;
  const exits = exitMapsOf(maze).pacman;
  const distances = distancesFrom(maze, exits, pacmanStart);
  const faults: Fault[] = [];
  const report = (cell: number, what: string): void => void faults.push({ cell, what });
  if (countCells(cells, FOOD) === 0) report(pacmanStart, 'There is nothing to eat for Pacman');
  // In Craft only dots clear a level.
  else if (countCells(cells, DOT) === 0) report(pacmanStart, 'There are yummies but no dots for Pacman');
  // He eats only as he walks, even the dot that he starts on.
  else if (exits[pacmanStart] === 0) report(pacmanStart, 'Pacman is walled in');
  else if (ghostStarts.length === 0) report(pacmanStart, 'There is no room for a ghost near Pacman');
  if (ghostStarts.length > LIMITS.ghosts)
    report(ghostStarts[LIMITS.ghosts]!, `The limit of ${LIMITS.ghosts} ghosts is passed`);
  const isTooShort = (side: Direction): boolean =>
    (STEP_X[side] ? maze.width : maze.height) < SHORTEST_TUNNEL;
  const isNarrow = DIRECTIONS.some(isTooShort);
  cells.forEach((byte, cell) => {
    if (byte & FOOD && distances[cell] === UNREACHABLE) report(cell, OUT_OF_REACH);
    const ways = members(exits[cell]!);
    if (ways.some((side) => has(cells[neighbourOf(maze, cell, side)]!, opposite(side))))
      report(cell, 'The tunnel has no other end');
    else if (isNarrow && ways.some((side) => isTooShort(side) && leavesMaze(maze, cell, side)))
      report(cell, 'The tunnel is too short');
  });
  return faults;
}

export const describeFault = (maze: Maze, { cell, what }: Fault): string =>
  `${what} at ${describeCell(maze, cell)}.`;

/** The faults in words. If the list is cut, its last message counts the rest. */
export function findProblems(maze: Maze): Problem[] {
  const faults = findFaults(maze);
  const untold = faults.splice(MOST_PROBLEMS).length;
  return faults.map((fault, at) => ({
    message:
      describeFault(maze, fault) +
      (untold && at === MOST_PROBLEMS - 1 ? ` There are ${untold} more problems.` : ''),
    row: rowOf(maze, fault.cell) + 1,
    column: columnOf(maze, fault.cell) + 1,
  }));
}
