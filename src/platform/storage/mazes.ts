// The player's own mazes, one to a record.
import { maxLength, object, pipe, string } from 'valibot';
import { counted, type Kind } from './kind.ts';
import { readRecord, recordNames, writeRecord } from './records.ts';

export const LONGEST_NAME = 40;

export interface KeptMaze {
  readonly name: string;
  /** As `writeSketch` writes it. */
  readonly text: string;
}

export const MAZES: Kind<KeptMaze> = {
  names: /^maze:[\w-]{1,40}$/,
  describe: (count) => counted(count, 'maze'),
  schema: object({ name: pipe(string(), maxLength(LONGEST_NAME)), text: string() }),
  merge(here, offered) {
    // Another version of a maze that is here is kept beside it.
    if (here) keepMaze(offered);
    return here ?? offered;
  },
};

export const readKept = (key: string): KeptMaze | undefined => readRecord(key, MAZES.schema);

export const writeKept = (key: string, maze: KeptMaze | undefined): void =>
  writeRecord(key, MAZES.schema, maze);

/** Newest first, each with the name of its record. */
export const listKept = (): (readonly [string, KeptMaze])[] =>
  recordNames('maze:')
    .sort()
    .reverse()
    .flatMap((key) => {
      const maze = readKept(key);
      return maze ? [[key, maze] as const] : [];
    });

/** Gives a maze a record of its own, unless the very same is already kept, and returns the record's name. */
export function keepMaze(maze: KeptMaze): string {
  const twin = listKept().find(([, { name, text }]) => name === maze.name && text === maze.text);
  if (twin) return twin[0];
  const key = `maze:${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;
  writeKept(key, maze);
  return key;
}
