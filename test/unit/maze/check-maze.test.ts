import { expect, test } from 'vitest';
import { findProblems } from '../../../src/maze/check-maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';

const problemsIn = (text: string) => findProblems(readMaze(text));

test('food behind a wall is reported where it lies', () => {
  expect(problemsIn('######\n#P.#o#\n######')).toEqual([
    { message: 'Pacman cannot reach the dot at row 2, column 5.', row: 2, column: 5 },
  ]);
});

test('food that only a tunnel leads to is within reach', () => {
  expect(problemsIn('####\nP##.\n####')).toEqual([]);
});

test('a tunnel that is open at one end only is reported', () => {
  expect(problemsIn('+-+-+\n P .|\n+-+-+')).toEqual([
    { message: 'The tunnel has no other end at row 1, column 1.', row: 1, column: 1 },
  ]);
});

test('a maze with no food, which could never be cleared, is reported', () => {
  expect(problemsIn('####\n#P #\n####')).toMatchObject([
    { message: expect.stringContaining('nothing to eat') },
  ]);
});
