import classic from '../../../assets/mazes/pocket/classic.maze';
import type { Maze } from '../../maze/maze.ts';

/** In the order that levels take them. */
export const MAZES: readonly Maze[] = [classic];
