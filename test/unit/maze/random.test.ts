import { expect, test } from 'vitest';
import { pick, randomBelow, randomBetween } from '../../../src/maze/random.ts';
import { range } from '../support/scenario.ts';

test.each([0, 1, -1, 2 ** 31 - 1])('seed %i spreads its numbers evenly', (random) => {
  const dice = { random };
  const rolls = range(6000).map(() => randomBetween(dice, 1, 6));
  expect(new Set(rolls)).toEqual(new Set(range(6, 1)));
  for (const face of range(6, 1))
    expect(rolls.filter((roll) => roll === face).length / 6000).toBeCloseTo(1 / 6, 1);
});

test('neighbouring seeds begin differently', () => {
  expect(new Set(range(100).map((random) => randomBelow({ random }, 1e6))).size).toBe(100);
});

test('a choice of one uses up no number', () => {
  const dice = { random: 7 };
  expect(pick(dice, ['only'])).toBe('only');
  expect(dice.random).toBe(7);
});
