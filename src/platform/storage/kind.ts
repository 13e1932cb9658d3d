import { readRecord, writeRecord } from './records.ts';
import type { Schema } from './schema.ts';

/** A kind of record: how it is checked, and what happens when two of them meet under one name. */
export interface Kind<Value = unknown> {
  /** Matches its records' names. The first group, if there is one, is a game's id. */
  readonly names: RegExp;
  readonly schema: Schema<Value>;
  /** What the report of an import calls so many of them. */
  describe(count: number): string;
  /** What to keep. Returning `here` leaves the record alone. */
  merge(here: Value | undefined, offered: Value, name: string): Value | undefined;
  /** Called after a write, to drop what no longer fits. */
  tidy?(name: string): void;
  /** A check of an imported record that takes more than a schema. */
  isSound?(offered: Value, name: string): Promise<boolean>;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const gameIdIn = (name: string): string => name.split(':')[1]!;

export function mergeRecord<Value>(kind: Kind<Value>, name: string, offered: Value): void {
  const here = readRecord(name, kind.schema);
  const merged = kind.merge(here, offered, name);
  if (merged === here) return;
  writeRecord(name, kind.schema, merged);
  kind.tidy?.(name);
}
