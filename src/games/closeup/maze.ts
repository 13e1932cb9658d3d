import drawn from '../../../assets/mazes/closeup.maze';
import { pointOf } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import { cellAt, DOT, type Maze } from '../../maze/maze.ts';

/** The cell above the chamber where ghosts appear. */
export const DRAIN = cellAt(drawn, 14, 11);
const CHERRY_CELL = cellAt(drawn, 14, 17);

/** A drawing cannot put a pellet under Pacman's start, and this board has one there too. */
export const SEALED_BOARD: Maze = {
  ...drawn,
  cells: drawn.cells.map((byte, cell) => (cell === drawn.pacmanStart ? byte | DOT : byte)),
  outlet: DRAIN,
};

export const cherrySpot = (maze: Maze): Point =>
  pointOf(maze, maze === SEALED_BOARD ? CHERRY_CELL : maze.pacmanStart);
