import { expect, test } from 'vitest';
import { Stroke } from '../../../src/input/stroke.ts';
import { DIRECTION_NAMES, NO_DIRECTION } from '../../../src/maze/direction.ts';

/** The turns of a finger that moves by each offset in order, a pixel at a time. */
function turnsOf(...legs: [number, number][]) {
  const stroke = new Stroke(0, 0, 10);
  const turns: string[] = [];
  let [x, y] = [0, 0];
  for (const [dx, dy] of legs) {
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    for (let step = 1; step <= steps; step++) {
      const turn = stroke.moveTo(x + (dx * step) / steps, y + (dy * step) / steps);
      if (turn !== NO_DIRECTION) turns.push(DIRECTION_NAMES[turn]);
    }
    [x, y] = [x + dx, y + dy];
  }
  return turns;
}

test.each([
  ['left', -1, 0],
  ['up', 0, -1],
  ['right', 1, 0],
  ['down', 0, 1],
])('%s takes the threshold, and is told once', (name, dx, dy) => {
  expect(turnsOf([9 * dx, 9 * dy])).toEqual([]);
  expect(turnsOf([10 * dx, 10 * dy])).toEqual([name]);
  expect(turnsOf([200 * dx, 200 * dy])).toEqual([name]);
});

test('a turn after a long leg takes no more travel than the first', () => {
  expect(turnsOf([205, 0], [0, 10], [-10, 0])).toEqual(['right', 'down', 'left']);
  expect(turnsOf([205, 0], [-10, 0])).toEqual(['right', 'left']);
});

test('trembling and drifting make no turns', () => {
  expect(turnsOf([4, 3], [-8, -5], [7, -3], [-3, 8])).toEqual([]);
  expect(turnsOf([20, 0], [100, 40], [100, -40])).toEqual(['right']);
});

test('a diagonal waits longer, and a small wobble on it is no turn', () => {
  expect(turnsOf([15, 14])).toEqual([]);
  expect(turnsOf([30, 28], [9, 10], [12, 9], [9, 10], [12, 9])).toEqual(['right']);
});
