// Points, or a word, that float from where they were won.
import { type Point, seconds } from '../../engine/state.ts';
import type { Brush } from '../../games/look.ts';
import { clamp } from '../../maze/clamp.ts';
import { CELL } from '../../maze/maze.ts';
import type { Camera } from '../camera.ts';

export const POPUP_TICKS = seconds(1);
const DIGIT_PITCH = 5;
const HEIGHT = 8;
const MOST_DRIFT = 8;
/** By a ghost's place in its chain: its digits, and how much is added to their scale. The last repeats. */
const CHAIN = [
  ['digits', 1],
  ['digits.second', 2],
  ['digits.third', 2],
  ['digits.fourth', 3],
] as const;

export interface Popup extends Point {
  readonly sprite: string;
  /** The frames to show side by side. */
  readonly frames: readonly number[];
  readonly scale: number;
  /** -1 is above its spot, and 1 below. */
  readonly side: number;
}

export function pointsStyle(
  points: number,
  chain: number,
  scale: number,
): Pick<Popup, 'sprite' | 'frames' | 'scale'> {
  const [sprite, growth] = CHAIN[Math.min(chain, CHAIN.length) - 1]!;
  return { sprite, frames: Array.from(String(points), Number), scale: scale + growth };
}

/** From a spot's middle to its popup's, so that it begins clear of an actor there. */
export const gapFor = (scale: number, actorScale: number): number =>
  4 + 4 * actorScale + (HEIGHT * scale) / 2;

/** It stays in view. */
export function drawPopup(brush: Brush, popup: Popup, age: number, camera: Camera, actorScale: number): void {
  const { x, y, sprite, frames, scale, side } = popup;
  const pitch = DIGIT_PITCH * scale;
  const length = (frames.length - 1) * pitch;
  const margin = frames.length > 1 ? pitch : 3 * pitch;
  const drift = brush.mayMove ? Math.min(age >> 2, MOST_DRIFT) : 0;
  const half = (HEIGHT * scale - CELL) / 2;
  const top = clamp(
    y + side * (gapFor(scale, actorScale) + drift),
    camera.y + half,
    camera.y + camera.height - CELL - half,
  );
  const left = clamp(
    x - (length >> 1),
    camera.x + margin - CELL / 2,
    camera.x + camera.width - CELL / 2 - margin - length,
  );
  for (let at = 0; at < frames.length; at++)
    brush.draw(sprite, frames[at]!, popup, left - x + at * pitch, top - y, scale);
}
