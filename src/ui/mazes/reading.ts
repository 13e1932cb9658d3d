import type { Maze } from '../../maze/maze.ts';
import { readSketch } from '../../maze/read-maze.ts';
import { buildMaze } from '../../maze/build-maze.ts';
import type { Sketch } from '../../maze/sketch.ts';
import { LONGEST_NAME } from '../../platform/storage/mazes.ts';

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
