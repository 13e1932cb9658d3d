import type { Ghost } from '../../engine/state.ts';
import type { RescueGame } from './own-state.ts';
import { CAPTIVE_FROM_FLOOR, TOP_FLOOR } from './table.ts';

export const isEyes = ({ status }: Ghost): boolean => status === 'dying' || status === 'dead';
const isOut = (ghost: Ghost): boolean => ghost.place === 'maze' && !isEyes(ghost);

export function isCaptiveSeen({ state: { level, foodLeft, ghosts } }: RescueGame): boolean {
  return (level >= TOP_FLOOR && foodLeft === 0) || (level >= CAPTIVE_FROM_FLOOR && ghosts.every(isOut));
}

/** She cries out each time that she comes into view. */
export function updateCaptive(game: RescueGame): void {
  const { own } = game.state;
  const isSeen = isCaptiveSeen(game);
  if (isSeen && !own.wasCaptiveSeen) game.cue('captiveCried');
  own.wasCaptiveSeen = Number(isSeen);
}
