import { randomBelow, randomBetween } from '../../maze/random.ts';
import type { Rules, Strategy } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { track, wander } from '../../engine/strategies.ts';
import { CELL } from '../../maze/maze.ts';
import { cherrySpot, SEALED_BOARD } from './maze.ts';
import { CHERRIES, closeupLevel, POINTS, SPEED, trackingPercent } from './table.ts';

export type CloseupState = {
  /** Ticks until cherries appear. It runs only while none are out. */
  cherryTicks: number;
};

const roam: Strategy = (game, ghost, exits) =>
  (randomBelow(game.state, 100) < trackingPercent(game.state.level) ? track : wander)(game, ghost, exits);

export const closeupRules: Rules<CloseupState> = {
  lives: 3,
  points: POINTS,
  touchDistance: CELL,
  walkHome: { dyingTicks: seconds(0.2), speed: SPEED },
  ticks: {
    ready: seconds(1.8),
    dying: seconds(2.2),
    cleared: seconds(2),
    ghostEaten: seconds(0.3),
    reborn: seconds(0.75),
  },
  strategies: { roam },
  own: { cherryTicks: 0 },
  maze: () => SEALED_BOARD,
  level: closeupLevel,

  onEvent({ state }, { type }) {
    if (type === 'actorsPlaced' || type === 'treatAppeared')
      state.own.cherryTicks = randomBetween(state, CHERRIES.leastWait, CHERRIES.mostWait);
  },

  onTick({ state, maze, treats }) {
    if (state.treat || --state.own.cherryTicks > 0) return;
    const { points, staysTicks } = CHERRIES;
    treats.offer({ kind: 'cherries', points, ticksLeft: staysTicks, ...cherrySpot(maze) });
  },
};
