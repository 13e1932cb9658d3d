import { type Point, seconds } from '../../engine/state.ts';
import type { Brush } from '../../games/look.ts';

export const BURST_TICKS = seconds(0.65);
/** Turning by this much each time spreads things evenly round a circle. */
const GOLDEN_ANGLE = 2.4;

/** Bits that fly out from a point. Where they are follows from the burst's age alone. */
export interface Burst extends Point {
  /** The angle of the first bit, in radians. */
  readonly turn: number;
  readonly sprite: string;
  readonly bits: number;
  readonly reach: number;
}

export function drawBurst(brush: Brush, burst: Burst, age: number, gravity: number, scale: number): void {
  const { sprite, bits, reach, turn } = burst;
  const left = BURST_TICKS - age;
  // Fast at first, then drifting.
  const distance = (reach * scale * (BURST_TICKS ** 3 - left ** 3)) / BURST_TICKS ** 3;
  const drop = (gravity * scale * age * age) >> 7;
  // They go out one by one in the last third.
  const shown = Math.min(bits, Math.ceil((3 * bits * left) / BURST_TICKS));
  for (let bit = 0; bit < shown; bit++) {
    const angle = turn + bit * GOLDEN_ANGLE;
    const own = (distance * (5 - (bit % 3))) / 5;
    brush.draw(sprite, bit, burst, (own * Math.cos(angle)) | 0, ((own * Math.sin(angle)) | 0) + drop, scale);
  }
}
