import { cellOf } from '../../engine/movement.ts';
import { randomBelow } from '../../engine/random.ts';
import type { Strategy } from '../../engine/rules.ts';
import { exitTowards, wander } from '../../engine/strategies.ts';
import { members, STEP_X, STEP_Y } from '../../maze/direction.ts';
import { chaseTarget, type Hunter, HUNTERS, scatterTarget, tileOf } from '../board/hunters.ts';
import { floorOf, ROUND_TICKS } from './table.ts';

function hunt(hunter: Hunter): Strategy {
  return (game, ghost, exits) => {
    const { maze, state } = game;
    const { pacman } = state;
    const { daydreams, scatterTicks } = floorOf(state.level);
    if (members(exits).length === 1 || randomBelow(state, 100) < daydreams) return wander(game, ghost, exits);
    const target =
      state.phaseTicks % ROUND_TICKS < scatterTicks
        ? scatterTarget(maze, hunter)
        : chaseTarget(maze, hunter, {
            pacman: tileOf(maze, pacman),
            ahead: [STEP_X[pacman.direction], STEP_Y[pacman.direction]],
            self: tileOf(maze, ghost),
            red: tileOf(maze, state.ghosts[0]!),
          });
    return exitTowards(maze, cellOf(maze, ghost), exits, ...target);
  };
}

export const HUNTS = Object.fromEntries(HUNTERS.map((hunter) => [hunter, hunt(hunter)]));
