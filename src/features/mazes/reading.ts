import { buildMaze } from '../../maze/build-maze.ts';
import { findProblems } from '../../maze/check-maze.ts';
import type { Legend } from '../../maze/legend/legend.ts';
import type { Maze } from '../../maze/maze.ts';
import { type MazeReader, type ParsedMaze, readSketch } from '../../maze/read-maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { attempt } from '../../platform/attempt.ts';
import { LONGEST_NAME } from './records.ts';

export interface Reading extends ParsedMaze {
  readonly maze: Maze;
  readonly problems: readonly string[];
}

/** One line of limited length, with no half character and nothing that turns the text round it backwards. */
export const tidyName = (name = ''): string =>
  name
    .slice(0, LONGEST_NAME)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_C}]/gu, ' ')
    .trim() || 'Untitled';

/** The result, or the reader's sentence that says why there is none. */
export function orWhyNot<Result extends object>(read: () => Result): Result | string {
  try {
    return read();
  } catch (error) {
    return (error as Error).message;
  }
}

export const readWith = (reader: MazeReader, given?: Legend): Reading | string =>
  orWhyNot(() => {
    const parsed = reader(given);
    const { maze, notes } = buildMaze(parsed.sketch);
    const problems = findProblems(maze).map(({ message }) => message);
    return { ...parsed, maze, problems, notes: [...parsed.notes, ...notes] };
  });

export const sketchIn = (text: string): Sketch | undefined => attempt(() => readSketch(text).sketch);

/** As much as can be made out of the name and the maze in a record that cannot be read, or else all of it. */
export function salvage(record: string): { name: string | undefined; text: string } {
  const field = (name: string): string | undefined => {
    const quoted = new RegExp(`"${name}":"((?:[^"\\\\]|\\\\.)*)`).exec(record)?.[1];
    return quoted && attempt(() => JSON.parse(`"${quoted}"`) as string);
  };
  return { name: field('name'), text: field('text') ?? record };
}
