import { isAligned } from '../../engine/movement.ts';
import { opposite } from '../../maze/direction.ts';
import { MUST_EXIT_RIGHT, MUST_REVERSE } from './memo.ts';
import type { ArcadeGame } from './own-state.ts';

/** Each ghost reverses on its next tile. One that is in the house will leave it to the right instead. */
export function orderReversal({ state }: ArcadeGame): void {
  for (const ghost of state.ghosts) {
    if (ghost.status === 'strong' || ghost.status === 'weak')
      ghost.memo |= ghost.place === 'maze' ? MUST_REVERSE : MUST_EXIT_RIGHT;
  }
}

/** The engine sends a ghost left from a door that is between two cells. This turns it before it takes a step. */
export function turnRightAtDoor({ state }: ArcadeGame): void {
  for (let id = 0; id < state.ghosts.length; id++) {
    const ghost = state.ghosts[id]!;
    if (ghost.place !== 'maze' || !(ghost.memo & MUST_EXIT_RIGHT)) continue;
    ghost.memo &= ~MUST_EXIT_RIGHT;
    if (!isAligned(ghost)) ghost.direction = opposite(ghost.direction);
  }
}
