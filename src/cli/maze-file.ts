import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { findProblems, type Problem } from '../maze/check-maze.ts';
import type { Maze } from '../maze/maze.ts';
import { checkLength, type ParsedMaze, readSketch } from '../maze/read-maze.ts';
import { buildMaze } from '../maze/build-maze.ts';

export interface MazeFile extends ParsedMaze {
  readonly maze: Maze;
  readonly problems: Problem[];
}

const STDIN = '-';

export const displayName = (path: string): string => (path === STDIN ? 'stdin' : path);

/** Throws if the file cannot be read as a maze. One that cannot be played has `problems`. */
export async function readMazeFile(path: string): Promise<MazeFile> {
  // Opening a device or a named pipe may wait for ever.
  if (path !== STDIN && !(await stat(path)).isFile()) throw new Error('It is not a file.');
  const parsed = readSketch(await readText(path === STDIN ? process.stdin : createReadStream(path)));
  const { maze, notes } = buildMaze(parsed.sketch);
  return { ...parsed, notes: [...parsed.notes, ...notes], maze, problems: findProblems(maze) };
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
