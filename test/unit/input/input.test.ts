import { expect, test } from 'vitest';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { Input } from '../../../src/input/input.ts';
import { DOWN, LEFT, NO_DIRECTION, RIGHT, UP } from '../../../src/maze/direction.ts';

const takeThree = (input: Input) => [input.take(), input.take(), input.take()];

test('two turns within a tick reach the engine in order, once each', () => {
  const input = new Input();
  input.steer(UP);
  input.steer(LEFT);
  expect(takeThree(input).map(({ direction }) => direction)).toEqual([UP, LEFT, NO_DIRECTION]);
  expect(input.asked.get()).toBe(LEFT);
});

test('of a pile of turns only the last two are kept', () => {
  const input = new Input();
  for (const direction of [LEFT, UP, RIGHT, DOWN] as const) input.steer(direction);
  expect(takeThree(input).map(({ direction }) => direction)).toEqual([RIGHT, DOWN, NO_DIRECTION]);
});

test('an action goes with the last direction before it, or alone', () => {
  const input = new Input();
  input.steer(UP);
  input.steer(LEFT);
  input.act();
  expect(takeThree(input)).toEqual([
    { direction: UP, action: false },
    { direction: LEFT, action: true },
    NO_INPUT,
  ]);
  input.act();
  expect(input.take()).toEqual({ direction: NO_DIRECTION, action: true });
});

test('a reset forgets everything', () => {
  const input = new Input();
  input.steer(UP);
  input.act();
  input.reset();
  expect(input.take()).toEqual(NO_INPUT);
  expect(input.asked.get()).toBe(NO_DIRECTION);
});
