import type { Size } from '../maze.ts';
import { LIMITS } from '../sketch.ts';

export interface Row {
  readonly symbols: readonly string[];
  /** The line of the text that it begins on, from 1. */
  readonly line: number;
}

/** Rows of symbols that belong together. They may differ in length. */
export interface Grid {
  readonly rows: readonly Row[];
  /** A drawing has one character to a cell. The others have separators, and a flat list's lines may not be its rows. */
  readonly layout: 'drawing' | 'nested list' | 'flat list';
  /** The sizes in a flat list's declaration: `[225]`, or `[15][15]`. */
  readonly declared?: readonly number[];
}

/** A rectangle with one symbol to a cell, row by row. */
export interface SymbolGrid extends Size {
  readonly symbols: readonly string[];
  /** The cells that were added to all other rows because one is too long. */
  readonly overhang?: readonly number[];
  /** Each cell's thin walls, in a line drawing. */
  readonly lines?: Uint8Array;
}

export function refuse({ line }: Pick<Row, 'line'>, why: string): never {
  throw new Error(`Line ${line}: ${why}.`);
}

export function checkSize(width: number, height: number): void {
  if (width > LIMITS.side || height > LIMITS.side)
    throw new Error(`The maze is ${width}x${height} cells. The most is ${LIMITS.side}x${LIMITS.side}.`);
}

/** How often each item occurs, in the order of their first occurrence. */
export function tally<Item>(items: Iterable<Item>): Map<Item, number> {
  const counts = new Map<Item, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** Of those that tie, the first. */
export function commonestOf<Item>(items: Iterable<Item>): Item {
  return [...tally(items)].reduce((best, next) => (next[1] > best[1] ? next : best))[0];
}

export const usualWidthOf = (rows: readonly Row[]): number =>
  commonestOf(rows.map(({ symbols }) => symbols.length));

/** A loop, as `flatMap` takes ten times as long. */
export function symbolsOf(rows: readonly Pick<Row, 'symbols'>[]): string[] {
  const all: string[] = [];
  for (const { symbols } of rows) for (const symbol of symbols) all.push(symbol);
  return all;
}

/** Cuts a list wherever `startsAnother` says. */
export function cutBefore<Item>(
  items: readonly Item[],
  startsAnother: (item: Item, at: number, run: readonly Item[]) => boolean,
): Item[][] {
  const runs: Item[][] = [];
  items.forEach((item, at) => {
    const run = runs.at(-1);
    if (run && !startsAnother(item, at, run)) run.push(item);
    else runs.push([item]);
  });
  return runs;
}
