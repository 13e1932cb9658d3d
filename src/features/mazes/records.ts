// The player's own mazes, one to a record.
import { maxLength, object, optional, pipe, string } from 'valibot';
import { notify } from '../../platform/notices.ts';
import { revisionOf } from '../../storage/atoms.ts';
import { itemNames } from '../../storage/items.ts';
import { type Entry, mergeFields, type RecordType } from '../../storage/record-type.ts';
import { listRecords, mergeRecord, readRecord, removeRecord, writeRecord } from '../../storage/records.ts';

export const LONGEST_NAME = 40;

export interface KeptMaze {
  readonly name: string;
  /** As `writeSketch` writes it. */
  readonly text: string;
  /** The id of the game under whose rules it is tried. */
  readonly rules?: string | undefined;
}

/** Two mazes that differ only in their rules are one maze. */
export const identityOf = ({ name, text }: KeptMaze): string => JSON.stringify([name, text]);

export const MAZES: RecordType<KeptMaze> = {
  names: /^maze:[\w-]{1,40}$/,
  noun: 'maze',
  schema: object({
    name: pipe(string(), maxLength(LONGEST_NAME)),
    text: string(),
    rules: optional(string()),
  }),
  merge(here, offered, _, base) {
    const merged = mergeFields(here, offered, base);
    // The order matters only if both have changed the name, or both the walls.
    if (identityOf(merged) === identityOf(mergeFields(offered, here, base))) return merged;
    keepMaze(offered);
    notify('That maze was changed in another tab too. Both versions are in your list.');
    return here;
  },
};

export const mazesRevision = revisionOf('maze:');

export const newMazeKey = (): string =>
  `maze:${Date.now().toString(36)}-${Math.random().toString(36).slice(2, 8)}`;

export const readKept = (key: string): KeptMaze | undefined => readRecord(MAZES, key);

/** `seen` is the maze as the player saw it. What another tab has done to it since is not undone. */
export const changeKept = (key: string, seen: KeptMaze, changes: Partial<KeptMaze>): void =>
  mergeRecord(MAZES, key, { ...seen, ...changes }, seen);

/** Returns what was deleted. */
export function deleteKept(key: string): KeptMaze | undefined {
  const maze = readKept(key);
  removeRecord(MAZES, key);
  return maze;
}

export const undeleteKept = (key: string, maze: KeptMaze): void => mergeRecord(MAZES, key, maze);

/** The names of the records, with none of them read. */
export const listKeys = (): string[] => itemNames('maze:').filter((name) => MAZES.names.test(name));

/** Newest first, each with the name of its record. */
export const listKept = (): Entry<KeptMaze>[] => listRecords(MAZES, 'maze:').reverse();

/** Gives a maze a record of its own, unless the very same is already kept, and returns the record's name. */
export function keepMaze(maze: KeptMaze): string {
  const twin = listKept().find(([, { name, text }]) => name === maze.name && text === maze.text);
  if (twin) return twin[0];
  const key = newMazeKey();
  writeRecord(MAZES, key, maze);
  return key;
}
