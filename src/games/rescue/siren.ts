import { countCells, FOOD } from '../../maze/maze.ts';
import { oncePerMaze } from '../../maze/once-per-maze.ts';
import { isEyes } from './captive.ts';
import type { RescueGame } from './own-state.ts';
import { BOARD_PILLS, SECOND_SIREN_PILLS, THIRD_SIREN_PILLS } from './table.ts';

const pillsOf = oncePerMaze(({ cells }) => countCells(cells, FOOD));

export function loopOf({ maze, state }: RescueGame): string {
  if (state.ghosts.some(isEyes)) return 'eyes';
  if (state.ghosts.some(({ status }) => status === 'weak')) return 'fright';
  // On another maze, the steps come at the same shares of its pills.
  const eaten = ((pillsOf(maze) - state.foodLeft) * BOARD_PILLS) / pillsOf(maze);
  if (eaten >= THIRD_SIREN_PILLS) return 'siren3';
  return eaten >= SECOND_SIREN_PILLS ? 'siren2' : 'siren1';
}
