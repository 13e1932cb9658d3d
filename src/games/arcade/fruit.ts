import { randomBetween } from '../../maze/random.ts';
import { foodOf, shareOf, treatSpot } from '../board/board.ts';
import type { ArcadeGame } from './own-state.ts';
import { FRUIT_DOTS, LEAST_FRUIT_TICKS, MOST_FRUIT_TICKS, rowOf } from './table.ts';

/** Call it once for each dot eaten. */
export function offerFruitIfDue({ maze, state, treats }: ArcadeGame): void {
  const eaten = foodOf(maze) - state.foodLeft;
  if (eaten !== shareOf(maze, FRUIT_DOTS[0]) && eaten !== shareOf(maze, FRUIT_DOTS[1])) return;
  const { fruit, fruitPoints } = rowOf(state.level);
  const ticksLeft = randomBetween(state, LEAST_FRUIT_TICKS, MOST_FRUIT_TICKS);
  treats.offer({ kind: fruit, points: fruitPoints, ticksLeft, ...treatSpot(maze) });
}
