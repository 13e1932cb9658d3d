import { expect, test } from 'vitest';
import { houseOf } from '../../../src/maze/house.ts';
import { countCells, DOOR, DOT, HOME } from '../../../src/maze/maze.ts';
import { readSketch } from '../../../src/maze/read-maze.ts';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { sketchOf } from '../../../src/maze/sketch.ts';

const build = (...rows: string[]) => buildMaze(readSketch(rows.join('\n')).sketch);

test('a missing start goes where the food is, ghosts go away from it, and no dot is lost', () => {
  const { maze, notes } = build('#########', '#.......#', '#.#####.#', '#.## ##.#', '#########');
  expect(sketchOf(maze).marks.slice(9, 36).join('')).toBe('#...P...##G#####.##.## ##.#');
  expect(countCells(maze.cells, DOT)).toBe(11);
  expect(notes).toEqual([
    'No start is marked, so Pacman starts at row 2, column 5.',
    'No ghost is marked, so ghosts start near row 3, column 2.',
  ]);
});

test('what only a door leads to is a house, and missing ghosts start in it', () => {
  const { maze } = build('#######', '#..P..#', '###-###', '##   ##', '#######');
  expect(houseOf(maze)).toMatchObject({ doorstep: [10] });
  expect(maze.ghostStarts.map((cell) => maze.terrain[cell])).toEqual([HOME, HOME, HOME]);
});

test('an L-shaped house becomes plain floor', () => {
  const { maze, notes } = build('#######', '#..P..#', '###-###', '#___###', '#G#####', '#######');
  expect(countCells(maze.terrain, HOME | DOOR)).toBe(0);
  expect(notes).toEqual([expect.stringContaining('row 3, column 4 is plain floor')]);
});

test('a second house becomes plain floor, and the first stays', () => {
  const { maze } = build('#######', '#..P..#', '#-###-#', '#G_#_G#', '#######');
  expect([...maze.terrain].slice(21, 28)).toEqual([1, HOME, HOME, 1, 0, 0, 1]);
});

test('a house that lacks a wall becomes plain floor', () => {
  expect(countCells(build('######', '#P._G#', '######').maze.terrain, HOME)).toBe(0);
});
