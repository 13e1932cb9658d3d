import { describe, expect, test } from 'vitest';
import { MAZES } from '../../../src/games/pocket/mazes.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { findProblems } from '../../../src/maze/check-maze.ts';
import {
  type Direction,
  DOWN,
  has,
  LEFT,
  members,
  opposite,
  RIGHT,
  UP,
} from '../../../src/maze/direction.ts';
import { cellAt, countCells, DOT, neighbourOf, SOLID, YUMMY } from '../../../src/maze/maze.ts';
import { distancesFrom, exitMapsOf } from '../../../src/maze/exit-maps.ts';
import { range } from '../support/scenario.ts';

const firstMazeRow = (row: number) => [...MAZES[0]!.cells].slice(row * 15, row * 15 + 15);

test('six different mazes come in rotation', () => {
  expect(new Set(MAZES.map(({ cells }) => cells.join())).size).toBe(6);
  expect(range(13, 1).map((level) => MAZES.indexOf(pocketRules.maze(level)))).toEqual([
    ...range(6),
    ...range(6),
    0,
  ]);
});

test('the first maze has the given rows', () => {
  expect(firstMazeRow(0)).toEqual([19, 26, 18, 26, 26, 26, 22, 7, 19, 26, 26, 26, 18, 26, 22]);
  expect(firstMazeRow(1)).toEqual([37, 7, 21, 3, 10, 14, 21, 13, 21, 11, 10, 6, 21, 7, 37]);
  expect(firstMazeRow(14)).toEqual([25, 26, 26, 26, 26, 26, 24, 26, 24, 26, 26, 26, 26, 26, 28]);
});

test('the first maze is its own mirror image', () => {
  const mirror = (byte: number) => (byte & ~5) | ((byte & 1) << 2) | ((byte & 4) >> 2);
  for (const row of range(15)) expect(firstMazeRow(row).map(mirror).toReversed()).toEqual(firstMazeRow(row));
});

describe.each(range(6, 1))('maze %i', (level) => {
  const maze = pocketRules.maze(level);
  const exits = exitMapsOf(maze).pacman;
  const corridors = range(maze.cells.length).filter((cell) => !(maze.terrain[cell]! & SOLID));
  const waysOut = (cell: number) => members(exits[cell]!);

  test('is 15x15, with four yummies and a level of dots, all within reach', () => {
    expect([maze.width, maze.height, countCells(maze.cells, YUMMY)]).toEqual([15, 15, 4]);
    expect(countCells(maze.cells, DOT)).toBeGreaterThanOrEqual(120);
    expect(countCells(maze.cells, DOT)).toBeLessThanOrEqual(170);
    expect(findProblems(maze)).toEqual([]);
  });

  test('starts the ghosts at a central junction, and Pacman far off with his way clear', () => {
    const centre = cellAt(maze, 7, 7);
    expect(maze.ghostStarts).toEqual([centre]);
    expect(waysOut(centre).length).toBeGreaterThanOrEqual(3);
    expect(distancesFrom(maze, exits, centre)[maze.pacmanStart]).toBeGreaterThanOrEqual(10);
    expect(waysOut(maze.pacmanStart)).toContain(LEFT);
  });

  test('has no dead end and no open square', () => {
    const isOpenSquare = (cell: number) => {
      const across = neighbourOf(maze, neighbourOf(maze, cell, RIGHT), DOWN);
      return (
        has(exits[cell]!, RIGHT) &&
        has(exits[cell]!, DOWN) &&
        has(exits[across]!, LEFT) &&
        has(exits[across]!, UP)
      );
    };
    expect(corridors.filter((cell) => waysOut(cell).length < 2 || isOpenSquare(cell))).toEqual([]);
  });

  test('has at most nine steps between junctions', () => {
    const stepsToJunction = (from: number, way: Direction): number => {
      const cell = neighbourOf(maze, from, way);
      const onward = waysOut(cell).filter((exit) => exit !== opposite(way));
      return onward.length === 1 ? 1 + stepsToJunction(cell, onward[0]!) : 1;
    };
    const lengths = corridors.flatMap((cell) => waysOut(cell).map((way) => stepsToJunction(cell, way)));
    expect(Math.max(...lengths)).toBeLessThanOrEqual(9);
  });
});
