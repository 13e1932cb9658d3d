import type { GameEvent } from '../../engine/events.ts';
import type { Pacman } from '../../engine/state.ts';

const DOT_CHEWING_TICKS = 1;
const YUMMY_CHEWING_TICKS = 3;

/** A mouthful holds Pacman up. */
export function chew(pacman: Pacman, { type }: GameEvent): void {
  if (type === 'dotConsumed') pacman.waitTicks = DOT_CHEWING_TICKS;
  else if (type === 'yummyConsumed') pacman.waitTicks = YUMMY_CHEWING_TICKS;
}
