import type { GameEvent } from '../engine/events.ts';

/** Milliseconds on, off and on again. */
const PULSES: Partial<Record<GameEvent['type'], number[]>> = {
  yummyConsumed: [20],
  ghostEaten: [35],
  pacmanCaught: [70, 50, 110],
  levelCleared: [25, 60, 25, 60, 50],
};

export const canVibrate = typeof navigator.vibrate === 'function';

/** Most events have no pulse. */
export function pulseFor(type: GameEvent['type']): void {
  const pulse = PULSES[type];
  if (pulse && canVibrate) navigator.vibrate(pulse);
}
