import type { Ghost } from '../../engine/state.ts';
import { scaleDotCount, totalFoodOf } from '../board/board.ts';
import { isEyes } from './captive.ts';
import type { RescueGame } from './own-state.ts';
import { SECOND_SIREN_PILLS, THIRD_SIREN_PILLS } from './table.ts';

const isWeak = ({ status }: Ghost): boolean => status === 'weak';

export function loopingSoundOf({ maze, state }: RescueGame): string | undefined {
  if (state.ghosts.some(isEyes)) return 'eyes';
  if (state.ghosts.some(isWeak)) return undefined;
  // The thresholds scale with the maze's number of pills.
  const eaten = totalFoodOf(maze) - state.foodLeft;
  if (eaten >= scaleDotCount(maze, THIRD_SIREN_PILLS)) return 'siren3';
  return eaten >= scaleDotCount(maze, SECOND_SIREN_PILLS) ? 'siren2' : 'siren1';
}
