import { parseArgs } from 'node:util';
import { generateSketch } from '../maze/generator/generate.ts';
import type { MazeSize } from '../maze/generator/plan.ts';
import { writeSketch } from '../maze/write-maze.ts';
import { parseSeed } from './options.ts';
import { print } from './print.ts';

const SIZES = new Map<string, MazeSize>([
  ['15x15', 'small'],
  ['28x31', 'large'],
]);

const OPTIONS = {
  seed: { type: 'string', default: '1' },
  size: { type: 'string', default: '15x15' },
  json: { type: 'boolean' },
} as const;

/** Prints a generated maze, in the form that `check` and `sim --maze` read. */
export async function generate(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: OPTIONS });
  const seed = parseSeed(values.seed);
  const size = SIZES.get(values.size);
  if (!size) throw new Error(`Unknown size "${values.size}". Choose from: ${[...SIZES.keys()].join(', ')}.`);
  const sketch = generateSketch(seed, size);
  const { width, height } = sketch;
  const maze = writeSketch(sketch);
  print(values.json ? JSON.stringify({ seed, width, height, maze }) : maze.trimEnd());
}
