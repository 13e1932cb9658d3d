import type { GameEvent } from '../../engine/events.ts';
import type { Pacman } from '../../engine/state.ts';

const DOT_CHEWING_TICKS = 1;
const YUMMY_CHEWING_TICKS = 3;

/** Pacman stops briefly after each dot or yummy. */
export function chew(pacman: Pacman, { type }: GameEvent): void {
  if (type === 'dotConsumed') pacman.waitTicks = DOT_CHEWING_TICKS;
  else if (type === 'yummyConsumed') pacman.waitTicks = YUMMY_CHEWING_TICKS;
}
