import type { Schema } from './schema.ts';

/** A type of record: how it is checked, and what happens when two of them meet under one name. */
export interface RecordType<Value = unknown> {
  /** Matches its records' names. The first group, if there is one, is a game's id. */
  readonly names: RegExp;
  /** What the player is told that one is, such as "saved game". */
  readonly noun: string;
  readonly schema: Schema<Value>;
  /** What to keep. `base` is the value that `offered` was made from, where that is known. */
  merge(here: Value, offered: Value, name: string, base: Value | undefined): Value;
  /** Drops what no longer fits in a game, once one more of its records is stored. */
  tidy?(gameId: string): void;
}

export type Entry<Value> = readonly [name: string, value: Value];

export const gameIdIn = (name: string): string => name.split(':')[1]!;

export const isSame = (one: unknown, other: unknown): boolean =>
  JSON.stringify(one) === JSON.stringify(other);

/** The fields that have been changed here since `base` stay. The others are taken from `offered`. */
export function mergeFields<Value extends object>(
  here: Value,
  offered: Value,
  base: Value | undefined,
): Value {
  const changed = Object.entries(here).filter(
    ([field, value]) => !isSame(value, base?.[field as keyof Value]),
  );
  return { ...offered, ...Object.fromEntries(changed) };
}
