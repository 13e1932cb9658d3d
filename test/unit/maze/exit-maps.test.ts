import { expect, test } from 'vitest';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../../src/maze/exit-maps.ts';

function distancesIn(text: string) {
  const maze = readMaze(text);
  return [...distancesFrom(maze, exitMapsOf(maze).pacman, maze.pacmanStart)];
}

test('distances go round thin walls and never into blocks', () => {
  const text = ['+-+-+-+', '|P| |#|', '+ + + +', '|     |', '+-+-+-+'].join('\n');
  expect(distancesIn(text)).toEqual([0, 3, UNREACHABLE, 1, 2, 3]);
});

test('distances take a tunnel when it is shorter', () => {
  expect(distancesIn('+-+-+-+-+-+\n P\n+-+-+-+-+-+')).toEqual([0, 1, 2, 2, 1]);
});
