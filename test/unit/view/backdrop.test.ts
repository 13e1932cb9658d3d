import { expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import type { Area } from '../../../src/maze/area.ts';
import { CELL } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { backdropPainter } from '../../../src/view/backdrop.ts';
import { Bitmap } from '../../../src/view/bitmap.ts';
import { Sprites } from '../../../src/view/sprites.ts';
import { games } from '../support/games.ts';
import '../support/image-data.ts';

const MAZE = readMaze(`
  ###############
  #o...........o#
  #.#####.#####.#
  #.#####.#G_G-.#
  #.#####.#####.#
  #......G......#
  #.##.#.###.##.#
  ..##.#.P.#.....
  ###############`);

const bitmapOver = ([left, top, right, bottom]: Area) =>
  new Bitmap(left * CELL, top * CELL, (right - left) * CELL, (bottom - top) * CELL);

test.each(games)('a backdrop of $id is the same painted whole or a cell at a time', (game) => {
  const controller = GameController.start({ ...game.rules, maze: () => MAZE }, 1);
  const paint = backdropPainter(controller, game.look, new Sprites(game.look.sheets));
  const all: Area = [0, 0, MAZE.width, MAZE.height];
  const whole = bitmapOver(all);
  paint(whole, all);

  const misfits = [];
  for (let row = 0; row < MAZE.height; row++) {
    for (let column = 0; column < MAZE.width; column++) {
      const area: Area = [column, row, column + 1, row + 1];
      const [part, cutOut] = [bitmapOver(area), bitmapOver(area)];
      paint(part, area);
      cutOut.stamp(whole, 0, 0, 0);
      if (part.pixels.join() !== cutOut.pixels.join()) misfits.push(`${column},${row}`);
    }
  }
  expect(new Set(whole.pixels).size).toBeGreaterThan(1);
  expect(misfits).toEqual([]);
});
