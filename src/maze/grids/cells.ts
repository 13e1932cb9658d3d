// How a line of text becomes a row of symbols.
import type { Row } from './grid.ts';

export interface Line {
  readonly text: string;
  readonly line: number;
}

const NUMBER = /^-?(0x[\da-f]+|0b[01]+|\d+(\.0*(e\+\d+)?)?)$/i;

/** An emoji is one character, with whatever marks follow it. */
export const charactersOf = (text: string): string[] => text.match(/\P{M}\p{M}*/gu) ?? [];

/** One spelling for each: `0x0a`, `010`, `10.0` and `"10"` are all `10`, and `Tile.WALL` is `WALL`. */
export function symbolOf(field: string): string {
  const bare = /^(["'])(.*)\1$/.exec(field)?.[2] ?? field.replace(/^[a-z_]\w*(\.|::)/i, '');
  return NUMBER.test(bare) && !bare.startsWith('-') ? String(Number(bare)) : bare || ' ';
}

export const asDrawing = ({ text, line }: Line): Row => ({ symbols: charactersOf(text), line });

export interface Fields extends Row {
  /** Whether only spaces are between them. */
  readonly isSpaced: boolean;
}

/** Characters with spaces between them are a drawing, in which a space may be a cell too. */
export const areFields = (rows: readonly Fields[]): boolean =>
  rows.some(({ isSpaced, symbols }) => !isSpaced || symbols.some((symbol) => /^-?\d\d/.test(symbol))) ||
  rows.every(({ symbols }) => symbols.every((symbol) => NUMBER.test(symbol)));

/** A line of CSV or the like, or of numbers or characters with spaces between them. */
export function asFields({ text, line }: Line): Fields | undefined {
  const separator = (/[,;]/.exec(text) ?? /\t/.exec(text.trim()))?.[0];
  const isSpaced = separator === undefined;
  const fields = (isSpaced ? text.trim().split(/ +/) : text.split(separator)).map((field) => field.trim());
  while (fields.at(-1) === '') fields.pop();
  const isCell = (field: string): boolean =>
    NUMBER.test(field) ||
    charactersOf(field).length <= 1 ||
    (!isSpaced && /^(["'].["']|["']?-?\w{1,24}["']?)$/.test(field));
  const isRow =
    fields.filter(Boolean).length > (isSpaced ? 1 : Number(!NUMBER.test(fields[0] ?? ''))) &&
    // One slip of the finger does not end a long row.
    fields.filter((field) => !isCell(field)).length <= Number(fields.length > 8 && !isSpaced);
  return isRow ? { symbols: fields.map(symbolOf), line, isSpaced } : undefined;
}
