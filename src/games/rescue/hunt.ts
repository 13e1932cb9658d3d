import { cellOf } from '../../engine/movement.ts';
import { randomBelow } from '../../maze/random.ts';
import type { Strategy } from '../../engine/rules.ts';
import { exitTowards, wander } from '../../engine/strategies.ts';
import { members } from '../../maze/direction.ts';
import { chaseInputsAt, chaseTarget, type Hunter, HUNTERS, scatterTarget } from '../board/hunters.ts';
import { floorOf, ROUND_TICKS } from './table.ts';

function hunt(hunter: Hunter): Strategy {
  return (game, ghost, exits) => {
    const { maze, state } = game;
    const { randomTurnPercent, scatterTicks } = floorOf(state.level);
    if (members(exits).length === 1 || randomBelow(state, 100) < randomTurnPercent)
      return wander(game, ghost, exits);
    const cell = cellOf(maze, ghost);
    const target =
      state.phaseTicks % ROUND_TICKS < scatterTicks
        ? scatterTarget(maze, hunter)
        : chaseTarget(maze, hunter, chaseInputsAt(game, cell));
    return exitTowards(game, cell, exits, ...target);
  };
}

export const HUNT_STRATEGIES = Object.fromEntries(HUNTERS.map((hunter) => [hunter, hunt(hunter)]));
