import { clamp } from '../maze/clamp.ts';
import { countCells, FOOD, type Maze } from '../maze/maze.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import type { GameController } from './game-controller.ts';

const lastFewOf = oncePerMaze((maze: Maze): number => {
  const all = countCells(maze.cells, FOOD);
  return Math.min(clamp(Math.round(all / 12), 5, 20), all >> 2);
});

/** Whether only the last few dots are left. No rule depends on it: it is for the pictures and the music. */
export const isNearlyClear = ({ maze, state }: GameController): boolean => state.foodLeft <= lastFewOf(maze);
