import { outerSides } from '../../../maze/maze.ts';
import type { Sketch } from '../../../maze/sketch.ts';

/** A walled room full of dots, with a start and a ghost: playable before the first stroke. */
export function blankSketch(width: number, height: number, walls: Sketch['walls'] = 'blocks'): Sketch {
  const rim = Uint8Array.from({ length: width * height }, (_, cell) => outerSides({ width, height }, cell));
  const border = walls === 'blocks' ? 1 : 0;
  const marks = Array.from(rim, (sides): string => (sides && border ? '#' : '.'));
  marks[border * width + (width >> 1)] = 'G';
  marks[(height - 1 - border) * width + (width >> 1)] = 'P';
  return { width, height, walls, marks, lines: border ? rim.fill(0) : rim };
}
