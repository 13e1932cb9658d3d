import { type MaybeDirection, NO_DIRECTION } from '../maze/direction.ts';

/** What a player, human or not, does in one tick. Both are requests made once, not keys held down. */
export interface TickInput {
  readonly direction: MaybeDirection;
  readonly action: boolean;
}

export const NO_INPUT: TickInput = { direction: NO_DIRECTION, action: false };
