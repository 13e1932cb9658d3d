import { pointOf } from '../../engine/movement.ts';
import { randomBelow } from '../../maze/random.ts';
import { DOWN, has, UP } from '../../maze/direction.ts';
import { CELL, rowOf, SOLID } from '../../maze/maze.ts';
import type { Brush, TiledWalls } from '../look.ts';
import type { CraftGame } from './rules.ts';

export const FLOOR = '#15121c';
/** Keeps the rock darker than anyone who walks in it. */
const SHADE = '#15121c48';

/** From the surface down, each layer's plain block and the rare one found in it. */
const STRATA = [
  ['turf', 'turf'],
  ['earth', 'earth.turned'],
  ['earth', 'stone'],
  ['stone', 'emerald'],
  ['stone', 'emerald'],
  ['slate', 'ruby'],
  ['slate', 'ruby'],
] as const;
const ONE_RARE_IN = 5;

/** Galleries are cut this far into the rock, to make room for actors that are wider than a cell. */
const INSET = 2;
const FRONT_FACE = 5;

export const ROCK: TiledWalls = {
  tileAt(maze, cell) {
    if (!(maze.terrain[cell]! & SOLID)) return ['floor', 0];
    const source = { random: cell };
    // A block may belong a row lower, so that the layers meet in a ragged line.
    const depth = (rowOf(maze, cell) + randomBelow(source, 2)) / (maze.height + 1);
    const [plain, rare] = STRATA[Math.floor(depth * STRATA.length)]!;
    return [randomBelow(source, ONE_RARE_IN) ? plain : rare, 0];
  },
};

/** Makes cubes of flat tiles: a lit top, and a front in shadow wherever it is exposed. */
export function carveRock(brush: Brush, { maze }: CraftGame, cells: readonly number[]): void {
  const eachCell = (terrain: number, paint: (x: number, y: number, walls: number) => void): void => {
    for (const cell of cells) {
      const { x, y } = pointOf(maze, cell);
      if ((maze.terrain[cell]! & SOLID) === terrain) paint(x, y, maze.cells[cell]!);
    }
  };
  eachCell(SOLID, (x, y, walls) => {
    brush.fill(SHADE, x, y, CELL, CELL);
    if (has(walls, UP)) brush.fill('#fff3', x, y, CELL, INSET + 1);
    if (has(walls, DOWN)) brush.fill('#1019', x, y + CELL - FRONT_FACE - 1, CELL, FRONT_FACE + 1);
  });
  eachCell(0, (x, y) => {
    brush.fill(FLOOR, x - INSET, y - 1, INSET, CELL + INSET + 1);
    brush.fill(FLOOR, x + CELL, y - 1, INSET, CELL + INSET + 1);
    brush.fill(FLOOR, x, y - 1, CELL, 1);
    brush.fill(FLOOR, x, y + CELL, CELL, INSET);
  });
}
