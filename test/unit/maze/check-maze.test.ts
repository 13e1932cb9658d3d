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

test('yummies alone, which clear no level of Craft, are reported', () => {
  expect(problemsIn('#####\n#PoG#\n#####')).toMatchObject([{ message: expect.stringContaining('no dots') }]);
});

test('a maze with nowhere for a ghost to start is reported', () => {
  expect(problemsIn('#####\n#P=.#\n#####')).toMatchObject([
    { message: expect.stringContaining('no room for a ghost') },
  ]);
});

test('a dot under a start that is walled in, which is never eaten, is reported', () => {
  expect(problemsIn('#######\n#.# G #\n#######')).toEqual([
    { message: 'Pacman is walled in at row 2, column 2.', row: 2, column: 2 },
  ]);
});

test('a long list of problems is cut short, and says by how much', () => {
  const wall = '#'.repeat(102);
  const problems = problemsIn(
    [wall, '#P.G'.padEnd(102, '#'), wall, ...Array(3).fill(`#${'.'.repeat(100)}#`), wall].join('\n'),
  );
  expect(problems).toHaveLength(200);
  expect(problems.at(-1)!.message).toBe(
    'Pacman cannot reach the dot at row 5, column 101. There are 100 more problems.',
  );
});

test('a tunnel around fewer than three cells is reported', () => {
  expect(problemsIn('##\n..\nP#\nG#\n##')[0]!.message).toBe('The tunnel is too short at row 2, column 1.');
});
