import type { Rules } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { track, wander } from '../../engine/strategies.ts';
import { isBursting } from './bursts.ts';
import { charge, chargerOnEvent, chargerOnTick, isCharging, prowl } from './charger.ts';
import type { PocketState } from './own-state.ts';
import { stopwatchOnEvent, stopwatchOnTick } from './stopwatch.ts';
import { BURST, CHARGER, pocketLevel } from './table.ts';

/** Pocket's rules without its mazes, for any game that brings its own. */
export const baseRules: Omit<Rules<PocketState>, 'maze'> = {
  lives: 3,
  points: { dot: 1, yummy: 5, ghosts: [10] },
  touchDistance: 8,
  ticks: {
    ready: seconds(1.8),
    dying: seconds(2),
    cleared: seconds(2),
    ghostEaten: seconds(0.2),
    reborn: seconds(2),
  },
  strategies: { wander, track, prowl, charge },
  own: { frozenTicks: 0, stopwatches: 0 },
  level: pocketLevel,

  onEvent(game, event) {
    stopwatchOnEvent(game, event);
    chargerOnEvent(game, event);
  },

  onTick(game) {
    stopwatchOnTick(game);
    chargerOnTick(game);
  },

  ghostSpeed(game, ghost, usual) {
    if (isCharging(ghost)) return CHARGER.chargeSpeed;
    return isBursting(game, ghost) ? BURST.speed : usual;
  },
};
