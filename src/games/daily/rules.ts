import type { Rules } from '../../engine/rules.ts';
import { seconds, TICKS_PER_SECOND } from '../../engine/state.ts';
import { baseRules } from '../pocket/base-rules.ts';
import type { PocketState } from '../pocket/own-state.ts';
import { mazeOfDay, MAZES_A_DAY } from './mazes.ts';

export type DailyState = PocketState & {
  /** Ticks of play until this maze's time bonus is gone. */
  bonusTicks: number;
};

/** The level of Pocket whose ghosts each maze has: wanderers, then trackers, then Bruiser too. */
const POCKET_LEVELS = [1, 3, 9];
const BONUS_TICKS = seconds(150);

/** A point for each second left. */
export const bonusOf = ({ bonusTicks }: DailyState): number => Math.ceil(bonusTicks / TICKS_PER_SECOND);

export const dailyRules: Rules<DailyState> = {
  ...baseRules,
  isDaily: true,
  lastLevel: MAZES_A_DAY,
  own: { ...baseRules.own, bonusTicks: BONUS_TICKS },
  maze: mazeOfDay,
  level: (level, maze) => baseRules.level(POCKET_LEVELS[Math.min(level, MAZES_A_DAY) - 1]!, maze),

  onEvent(game, event) {
    baseRules.onEvent!(game, event);
    const { state } = game;
    if (event.type === 'levelBegan') state.own.bonusTicks = BONUS_TICKS;
    else if (event.type === 'levelCleared') state.score += bonusOf(state.own);
  },

  onTick(game, input) {
    baseRules.onTick!(game, input);
    const { own } = game.state;
    if (own.bonusTicks > 0) own.bonusTicks--;
  },
};
