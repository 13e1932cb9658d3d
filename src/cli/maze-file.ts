import { readFile, stat } from 'node:fs/promises';
import { findProblems, type Problem } from '../maze/check-maze.ts';
import type { Maze } from '../maze/maze.ts';
import { checkLength, type Reading, readSketch } from '../maze/read-maze.ts';
import { buildMaze } from '../maze/build-maze.ts';

export interface MazeFile extends Reading {
  readonly maze: Maze;
  readonly problems: Problem[];
}

/** Throws if the file cannot be read as a maze. One that cannot be played has `problems`. */
export async function readMazeFile(path: string): Promise<MazeFile> {
  const file = await stat(path);
  // A device or a pipe has no size to check, and may never end.
  if (!file.isFile()) throw new Error('It is not a file.');
  checkLength(file.size);
  const reading = readSketch(await readFile(path, 'utf8'));
  const { maze, notes } = buildMaze(reading.sketch);
  return { ...reading, notes: [...reading.notes, ...notes], maze, problems: findProblems(maze) };
}
