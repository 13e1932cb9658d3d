import { randomBetween } from '../../maze/random.ts';
import { treatSpot } from '../board/board.ts';
import type { RescueGame } from './own-state.ts';
import { floorOf, LEAST_TREAT_WAIT, MOST_TREAT_WAIT, TREAT_TICKS } from './table.ts';

export function scheduleTreat({ state }: RescueGame): void {
  state.own.treatTicks = randomBetween(state, LEAST_TREAT_WAIT, MOST_TREAT_WAIT);
}

/** The wait runs only while no treat is out. */
export function offerTreatIfDue(game: RescueGame): void {
  const { state, maze } = game;
  const { treat } = floorOf(state.level);
  if (!treat || state.treat || --state.own.treatTicks > 0) return;
  scheduleTreat(game);
  game.treats.offer({ kind: treat[0], points: treat[1], ticksLeft: TREAT_TICKS, ...treatSpot(maze) });
}
