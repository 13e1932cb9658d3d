import { randomBetween } from '../../maze/random.ts';
import { scaleDotCount, totalFoodOf, treatSpot } from '../board/board.ts';
import type { ArcadeGame } from './own-state.ts';
import { FRUIT_DOTS, LEAST_FRUIT_TICKS, levelRow, MOST_FRUIT_TICKS } from './table.ts';

/** Call it once for each dot eaten. */
export function offerFruitIfDue({ maze, state, treats }: ArcadeGame): void {
  const eaten = totalFoodOf(maze) - state.foodLeft;
  if (eaten !== scaleDotCount(maze, FRUIT_DOTS[0]) && eaten !== scaleDotCount(maze, FRUIT_DOTS[1])) return;
  const { fruit, fruitPoints } = levelRow(state.level);
  const ticksLeft = randomBetween(state, LEAST_FRUIT_TICKS, MOST_FRUIT_TICKS);
  treats.offer({ kind: fruit, points: fruitPoints, ticksLeft, ...treatSpot(maze) });
}
