import { bit, DOWN, LEFT, members, RIGHT, UP } from '../maze/direction.ts';
import { pick } from './random.ts';
import type { Strategy } from './rules.ts';

export const wander: Strategy = ({ state }, _ghost, exits) => pick(state, members(exits));

/** Any exit that brings it closer to Pacman across or down the maze; any exit at all if none does. */
export const track: Strategy = (game, ghost, exits) => {
  const { x, y } = game.state.pacman;
  const across = x === ghost.x ? 0 : bit(x < ghost.x ? LEFT : RIGHT);
  const down = y === ghost.y ? 0 : bit(y < ghost.y ? UP : DOWN);
  return wander(game, ghost, exits & (across | down) || exits);
};
