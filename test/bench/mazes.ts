import { generateSketch } from '../../src/maze/generator/generate.ts';
import { readMaze } from '../../src/maze/read-maze.ts';
import { timeCall } from './engine.ts';
import type { Bench } from './figure.ts';
import { drawGrid, SIDES } from './grids.ts';

/** The reader and the generator, in Node. */
export function mazes({ report }: Bench) {
  for (const side of SIDES) {
    const text = drawGrid(side, 4);
    const ms = timeCall(() => readMaze(text));
    report(`${side}x${side}`, 'read', ms, 'ms');
  }
  for (const size of ['small', 'large'] as const) {
    const ms = timeCall((seed) => generateSketch(seed, size));
    report(`${size} maze`, 'generate', ms, 'ms', { atMost: 20 });
  }
}
