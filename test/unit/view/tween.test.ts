import { expect, test } from 'vitest';
import { TICK_PARTS } from '../../../src/engine/state.ts';
import { Tween } from '../../../src/view/tween.ts';

/** 240 by 160 pixels. */
const MAZE = { width: 15, height: 10 };

test.each([
  ['slides along a corridor', [16, 32], [20, 32], 0.25, [17, 32]],
  ['leaves by the right seam', [239, 0], [1, 0], 0.25, [239.5, 0]],
  ['comes in by the left seam', [239, 0], [1, 0], 0.75, [0.5, 0]],
  ['leaves by the left seam', [0, 0], [238, 0], 0.5, [239, 0]],
  ['leaves by the top seam', [0, 0], [0, 158], 0.5, [0, 159]],
  ['does not slide after a jump', [16, 16], [112, 80], 0.25, [112, 80]],
] as const)('an actor %s', (_name, [fromX, fromY], [toX, toY], share, [x, y]) => {
  const tween = new Tween();
  tween.remember({ x: fromX, y: fromY });
  expect(tween.interpolate(MAZE, { x: toX, y: toY }, share * TICK_PARTS, 2)).toMatchObject({ x, y });
});

test('an actor is drawn on a whole pixel of the canvas', () => {
  const tween = new Tween();
  tween.remember({ x: 16, y: 0 });
  expect(
    [1, 2].map((steps) => tween.interpolate(MAZE, { x: 18, y: 0 }, 0.6875 * TICK_PARTS, steps).x),
  ).toEqual([17, 17.5]);
});

test('before the first tick, an actor is drawn where it stands', () => {
  expect(new Tween().interpolate(MAZE, { x: 2, y: 3 }, 0, 1)).toMatchObject({ x: 2, y: 3 });
});
