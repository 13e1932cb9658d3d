import { generateSketch } from '../../maze/generator/generate.ts';
import type { Maze } from '../../maze/maze.ts';
import { mazeAsDrawn } from '../../maze/sketch.ts';

export const MAZES_A_DAY = 3;

/** Every copy of a game asks for its maze, and must get the same object, because caches are keyed by it. */
const mazesBySeed = new Map<number, Maze>();

export function mazeOfDay(level: number, day = 0): Maze {
  const seed = day * MAZES_A_DAY + ((level - 1) % MAZES_A_DAY) + 1;
  if (!mazesBySeed.has(seed)) mazesBySeed.set(seed, mazeAsDrawn(generateSketch(seed, 'small')));
  return mazesBySeed.get(seed)!;
}
