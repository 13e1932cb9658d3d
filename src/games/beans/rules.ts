import garden from '../../../assets/mazes/beans.maze';
import type { GameController } from '../../engine/game-controller.ts';
import type { Rules } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { wander } from '../../engine/strategies.ts';
import { beansLevel, BONUS, DYING, POINTS, SEED_SPEED } from './table.ts';

export type BeansState = {
  /** Ticks of play. The countdown and the pause after eating a ghost are free. */
  playedTicks: number;
};

export type BeansGame = GameController<BeansState>;

/** What a win would add to the score now. */
export const speedBonus = ({ state }: BeansGame): number =>
  Math.max(0, BONUS.most - BONUS.step * Math.floor(state.own.playedTicks / BONUS.everyTicks));

export const beansRules: Rules<BeansState> = {
  lives: 1,
  lastLevel: 1,
  walkHome: { dyingTicks: DYING.steps * DYING.ticksPerStep, speed: SEED_SPEED },
  points: POINTS,
  touchDistance: 10,
  ticks: {
    ready: seconds(1.8),
    dying: seconds(2.4),
    cleared: seconds(1.6),
    ghostEaten: seconds(0.1),
    reborn: seconds(1),
  },
  strategies: { wander },
  own: { playedTicks: 0 },
  maze: () => garden,
  level: beansLevel,

  onTick({ state }) {
    state.own.playedTicks++;
  },

  onEvent(game, { type }) {
    if (type === 'levelCleared') game.state.score += speedBonus(game);
  },
};
