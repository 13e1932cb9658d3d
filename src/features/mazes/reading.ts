import type { Maze } from '../../maze/maze.ts';
import { readSketch } from '../../maze/read-maze.ts';
import { buildMaze } from '../../maze/build-maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { attempt } from '../../platform/attempt.ts';
import { LONGEST_NAME } from './records.ts';

export interface Reading {
  readonly sketch: Sketch;
  readonly form: string;
  readonly name: string;
  readonly maze: Maze;
  readonly notes: readonly string[];
}

/** One line of limited length, with no half character and nothing that turns the text round it backwards. */
export const tidyName = (name = ''): string =>
  name
    .slice(0, LONGEST_NAME)
    .replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_C}]/gu, ' ')
    .trim() || 'Untitled';

/** What a text holds, or a sentence that says why it is no maze. */
export function readOrExplain(text: string, fallbackName?: string): Reading | string {
  try {
    const { sketch, form, name, notes } = readSketch(text);
    const built = buildMaze(sketch);
    return {
      sketch,
      form,
      name: tidyName(name ?? fallbackName),
      maze: built.maze,
      notes: [...notes, ...built.notes],
    };
  } catch (error) {
    return (error as Error).message;
  }
}

export const sketchIn = (text: string): Sketch | undefined => attempt(() => readSketch(text).sketch);

/** As much as can be made out of the name and the maze in a record that cannot be read, or else all of it. */
export function salvage(record: string): { name: string | undefined; text: string } {
  const field = (name: string): string | undefined => {
    const quoted = new RegExp(`"${name}":"((?:[^"\\\\]|\\\\.)*)`).exec(record)?.[1];
    return quoted && attempt(() => JSON.parse(`"${quoted}"`) as string);
  };
  return { name: field('name'), text: field('text') ?? record };
}
