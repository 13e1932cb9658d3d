import type { Look } from '../../games/look.ts';
import { CELL } from '../../maze/maze.ts';
import { type Death, type Spot, STRIDE } from './levels-played.ts';

/** For one pass, two, three or four, and more. Each is also wider than the last, so colour is not needed. */
export const HEAT = ['#b78cff', '#ff6fb0', '#ffa53d', '#fff3a0'];
/** Dims the maze, or the trail would be lost on a pale floor or among bright walls. */
const VEIL = '#0006';
/** A wider maze is shown smaller, so its marks are drawn larger. */
const CELLS_PER_SCALE = 20;
const CROSS_ARM = 4;
/** A red cross with a white edge and a black one, to stand out on any floor. */
const CROSS_LAYERS = ['#000', '#fff', '#e0102f'];

/** A game's look with the whole maze in view, and on it a level's trail and deaths. */
export function asMap(look: Look, trail: readonly Spot[], deaths: readonly Death[]): Look {
  return {
    ...look,
    cellsInView: Infinity,
    drawUnder() {},
    drawOver(brush, { maze }) {
      const scale = Math.ceil(maze.width / CELLS_PER_SCALE);
      brush.fill(VEIL, -CELL, -CELL, (maze.width + 2) * CELL, (maze.height + 2) * CELL);
      const dab = (colour: string, x: number, y: number, side: number): void =>
        brush.fill(colour, x + (CELL - side) / 2, y + (CELL - side) / 2, side, side);
      HEAT.forEach((colour, heat) => {
        for (const { x, y, passes } of trail)
          if (passes > 2 ** (heat - 1)) dab(colour, x, y, STRIDE + 2 * (heat + scale - 1));
      });
      for (const { x, y } of deaths)
        CROSS_LAYERS.forEach((colour, layer) => {
          for (let along = -CROSS_ARM; along <= CROSS_ARM; along++)
            for (const slope of [scale, -scale])
              dab(colour, x + along * scale, y + along * slope, (6 - 2 * layer) * scale);
        });
    },
  };
}
