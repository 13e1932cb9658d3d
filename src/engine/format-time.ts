import { TICKS_PER_SECOND } from './state.ts';

/** Such as "2:05". */
export function formatTime(ticks: number): string {
  const whole = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, '0')}`;
}
