import { expect, test } from 'vitest';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { drawMaze } from '../support/scenario.ts';

test('a line drawing becomes wall, dot and yummy bits', () => {
  const maze = drawMaze(`
    +-+-+-+
    |P . o|
    + +-+ +
    |G|#|G|
    +-+-+-+`);
  expect(maze).toMatchObject({ width: 3, height: 2, walls: 'lines', pacmanStart: 0, ghostStarts: [3, 5] });
  expect([...maze.cells]).toEqual([3, 26, 38, 13, 15, 13]);
  expect([...maze.terrain]).toEqual([0, 0, 0, 0, 1, 0]);
});

test('a thin wall belongs to the cells on both its sides', () => {
  expect([...readMaze('+-+-+\n|P| |\n+-+-+').cells]).toEqual([15, 15]);
});

test('a block drawing becomes the same bytes, and its solid cells are outlined as one shape', () => {
  const maze = readMaze('####\n#P.#\n####');
  expect(maze).toMatchObject({ width: 4, height: 3, walls: 'blocks', pacmanStart: 5 });
  expect([...maze.cells]).toEqual([3, 10, 10, 6, 5, 11, 30, 5, 9, 10, 10, 12]);
});

test('a letter grid is the same maze as its drawing in symbols, and a space in it is food', () => {
  const letters = readMaze('XXXXXXX\nOWP BzO\nXXXXXXX');
  expect(letters).toEqual({ ...readMaze('#######\n =P.oG \n#######'), ghostMarks: 'z' });
});

test("a maze keeps each ghost start's mark, in the order of the starts", () => {
  expect(readMaze('XcPzX\nXsbzX')).toMatchObject({ ghostStarts: [1, 3, 6, 7, 8], ghostMarks: 'czsbz' });
  expect(readMaze('+-+-+-+\n|G P G|\n+-+-+-+').ghostMarks).toBe('GG');
});

test('a letter grid keeps the food that an editor has trimmed from the end of a row', () => {
  expect(readMaze('XXX\n P\nXXX')).toEqual(readMaze('###\n.P.\n###'));
});

test('a comment has no say in which marks a drawing uses', () => {
  expect(readMaze('// Maze #1\nXP X')).toEqual(readMaze('// Maze X\n#P.#'));
});

test('an open edge stays open when an editor has trimmed its trailing spaces', () => {
  expect([...readMaze('+-+-+\n P .\n+-+-+').cells]).toEqual([10, 26]);
  expect([...readMaze('###\n P\n###').cells].slice(3, 6)).toEqual([10, 10, 10]);
});

test('a row with nothing in it is still a row', () => {
  expect([...readMaze('+-+\n|P|\n+ +\n\n+-+').cells]).toEqual([7, 8]);
});

test('comments, blank lines around the drawing and Windows line endings change nothing', () => {
  expect(readMaze('// Tiny.\r\n\r\n####\r\n#P.#\r\n####\r\n')).toEqual(readMaze('####\n#P.#\n####'));
});
