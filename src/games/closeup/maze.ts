import drawn from '../../../assets/mazes/closeup.maze';
import { pointOf } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import { cellAt, DOT, HOME, type Maze } from '../../maze/maze.ts';

/** A drawing cannot put a pellet under Pacman's start, and this board has one there too. */
export const SEALED_BOARD: Maze = {
  ...drawn,
  cells: drawn.cells.map((byte, cell) => (cell === drawn.pacmanStart ? byte | DOT : byte)),
};

/** The cell above the chamber where ghosts appear. */
export const DRAIN = cellAt(drawn, 14, 11);
const CHERRY_CELL = cellAt(drawn, 14, 17);

/** On other mazes, a ghost that starts in a house appears in the first corridor that follows it, row by row. */
export function respawnPointFor(maze: Maze, start: number): Point {
  if (maze === SEALED_BOARD) return pointOf(maze, DRAIN);
  if (maze.terrain[start] !== HOME) return pointOf(maze, start);
  const corridor = maze.terrain.indexOf(0, start);
  return pointOf(maze, corridor < 0 ? maze.pacmanStart : corridor);
}

export const cherrySpot = (maze: Maze): Point =>
  pointOf(maze, maze === SEALED_BOARD ? CHERRY_CELL : maze.pacmanStart);
