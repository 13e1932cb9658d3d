import type { Ghost } from '../../engine/state.ts';
import {
  chaseInputsAt,
  chaseTarget,
  type Hunter,
  type MutableTile,
  scatterTarget,
  type Tile,
} from '../board/hunters.ts';
import { elroyOf } from './elroy.ts';
import type { ArcadeGame } from './own-state.ts';
import { isScattering } from './waves.ts';

/** Above the left half of the board's door. */
const EYES_TARGET: Tile = [13, 11];
/** In the 1980 program an overflow makes every step "up" a step to the left as well. */
const UP_OVERFLOW = -1;

const sharedTarget: MutableTile = [0, 0];

/** The tile that a ghost aims at from `cell`. The next call overwrites it, because this runs on most ticks. */
export function targetOf(game: ArcadeGame, ghost: Ghost, cell: number): Tile {
  if (ghost.status === 'dead') return EYES_TARGET;
  const hunter = ghost.strategy as Hunter;
  const isElroy = hunter === 'red' && elroyOf(game) > 0;
  if (isScattering(game) && !isElroy) return scatterTarget(game.maze, hunter, sharedTarget);
  return chaseTarget(game.maze, hunter, chaseInputsAt(game, cell, UP_OVERFLOW), sharedTarget);
}
