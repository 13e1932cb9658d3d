import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { findProblems, type Problem } from '../maze/check-maze.ts';
import type { Maze } from '../maze/maze.ts';
import { checkLength, findMazes, type ParsedMaze } from '../maze/read-maze.ts';
import { buildMaze } from '../maze/build-maze.ts';
import { parseLegend, parseWhole } from './options.ts';

export interface MazeFile extends ParsedMaze {
  readonly maze: Maze;
  readonly problems: Problem[];
  /** Which of the file's mazes it is, from 1, and how many there are. */
  readonly grid: number;
  readonly grids: number;
}

/** The options that say how a file is to be read. */
export const READING_OPTIONS = { grid: { type: 'string' }, legend: { type: 'string' } } as const;
export type ReadingChoices = Partial<Record<keyof typeof READING_OPTIONS, string | undefined>>;

const STDIN = '-';

export const displayName = (path: string): string => (path === STDIN ? 'stdin' : path);

/** Throws if the file cannot be read as a maze. One that cannot be played has `problems`. */
export async function readMazeFile(path: string, choices: ReadingChoices): Promise<MazeFile> {
  const given = choices.legend === undefined ? undefined : parseLegend(choices.legend);
  // Opening a device or a named pipe may wait for ever.
  if (path !== STDIN && !(await stat(path)).isFile()) throw new Error('It is not a file.');
  const readers = findMazes(await readText(path === STDIN ? process.stdin : createReadStream(path)));
  const grids = readers.length;
  const grid = parseWhole('--grid', choices.grid ?? '1', 1, grids);
  const parsed = readers[grid - 1]!(given);
  const { maze, notes } = buildMaze(parsed.sketch);
  if (grids > 1) notes.push(`This is maze ${grid} of the ${grids} in the text. --grid N reads another.`);
  return { ...parsed, notes: [...parsed.notes, ...notes], maze, problems: findProblems(maze), grid, grids };
}

/** Stops at the limit, since a stream may never end. */
async function readText(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of stream) {
    bytes += chunk.length;
    checkLength(bytes);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
