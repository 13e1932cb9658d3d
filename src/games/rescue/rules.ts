import type { Rules } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { NO_DIRECTION } from '../../maze/direction.ts';
import { BOARD } from '../board/board.ts';
import { chew } from '../board/chewing.ts';
import { GHOST_POINTS } from '../board/hunters.ts';
import { updateCaptive } from './captive.ts';
import { gateObjective, placeKey, revealKey, takeKey, tryEntering, tryGate } from './gate.ts';
import { HUNT_STRATEGIES } from './hunt.ts';
import { INITIAL_STATE, type RescueState } from './own-state.ts';
import {
  ARMED_TICKS,
  BANNER_TICKS,
  CUTSCENE_TICKS,
  EYES_SPEED,
  GRACE_TICKS,
  rescueLevel,
  TOP_FLOOR,
} from './table.ts';
import { offerTreatIfDue, scheduleTreat } from './treats.ts';
import { cellsToCorridor, tryWallPass } from './wall-pass.ts';

export const rescueRules: Rules<RescueState> = {
  lives: 3,
  lastLevel: TOP_FLOOR,
  points: { dot: 10, yummy: 50, ghosts: GHOST_POINTS },
  touchDistance: 11,
  walkHome: { dyingTicks: 1, speed: EYES_SPEED },
  ticks: {
    ready: seconds(2.2),
    dying: seconds(2.2),
    cleared: BANNER_TICKS + CUTSCENE_TICKS,
    ghostEaten: seconds(0.5),
    reborn: seconds(2),
  },
  strategies: HUNT_STRATEGIES,
  own: INITIAL_STATE,
  maze: () => BOARD,
  level: rescueLevel,
  objective: gateObjective,
  shortcut: ({ maze, state }, cell, way) => (state.own.passes > 0 ? cellsToCorridor(maze, cell, way) : 0),

  onEvent(game, event) {
    const { own, pacman } = game.state;
    chew(pacman, event);
    if (event.type === 'treatTaken' && event.kind === 'star') own.passes++;
    else if (event.type === 'treatTaken' && event.kind === 'key') takeKey(game);
    else if (event.type === 'actorsPlaced') {
      own.armedTicks = own.glidePixels = own.lockTicks = 0;
      scheduleTreat(game);
      placeKey(game);
    }
  },

  onTick(game, { direction, action }) {
    const { own } = game.state;
    if (own.lockTicks > 0) own.lockTicks--;
    if (own.armedTicks > 0) own.armedTicks--;
    if (own.steeredTicks > 0) own.steeredTicks--;
    if (direction !== NO_DIRECTION) own.steeredTicks = GRACE_TICKS;
    // Action is ignored during a glide, so that a double tap spends one pass.
    if (own.glidePixels === 0) {
      if (action) own.armedTicks = ARMED_TICKS;
      tryGate(game, action);
      tryEntering(game);
      tryWallPass(game);
    }
    offerTreatIfDue(game);
    updateCaptive(game);
  },

  pacmanMayGo: ({ state }, direction, usual) =>
    state.own.glidePixels > 0 ? direction === state.pacman.direction : usual,

  onPacmanStep(game) {
    const { own, pacman } = game.state;
    if (own.glidePixels > 0 && --own.glidePixels > 0) return;
    if (own.isGateOpen && game.ghosts.isInHouse(pacman)) return game.clearLevel();
    tryEntering(game);
    tryWallPass(game);
  },

  onFoodGone(game) {
    if (game.state.level < TOP_FLOOR) game.clearLevel();
    else revealKey(game);
  },

  onClearedTick(game) {
    const { level, phaseTicks } = game.state;
    if (level < TOP_FLOOR && phaseTicks === BANNER_TICKS) game.cue('climbBegan');
  },
};
