// Grids whose rows are bare lines: in a text file, a string of many lines or a comment.
import { areFields, asDrawing, asFields, type Fields, type Line } from './cells.ts';
import { cutBefore, type Grid, type Row, symbolsOf, tally, usualWidthOf } from './grid.ts';
import { isFamiliar } from '../legend/hints.ts';
import type { Source } from './source.ts';

const QUOTES_OF_MANY_LINES = /"""|'''|`+|\[\[(?= *$)|\]\]\W*$/;
const REMARK = /^\s*[#%]+ +[^#% ][^#%]*$/;
/** Never a row, even if it is as long as one. */
const TITLE = /^\s*[A-Z][a-z]{2,9}( \w+){1,4}:?$/;
const UNDERLINE = /^\s*([-=_*~])\1+$/;
const MOST_NEW_SYMBOLS = 8;
/** Code and prose have more kinds of character than this, in lines of all lengths. */
const MOST_SYMBOLS_IF_RAGGED = 16;

/** Quotes that open or close a string of many lines cut their line in two. */
const linesOf = ({ text }: Source): Line[] =>
  text.split('\n').flatMap((whole, at) =>
    whole
      .split(whole.split('"').length === 2 ? '"' : whole.length > 999 ? '`' : QUOTES_OF_MANY_LINES)
      .map((part) => ({
        text: part
          .trimEnd()
          .replace(/(\\n)?\\$|,$/, '')
          .trimEnd(),
        line: at + 1,
      }))
      .filter((part) => part.text),
  );

const isMark = (symbol: string): boolean => symbol.trim() !== '';

/** Words bring many new symbols at once, where a row brings a corner or a ghost. */
function isText({ symbols }: Row, isKnown: (symbol: string) => boolean, most: number): boolean {
  const marks = symbols.filter(isMark);
  const strange = new Set(marks.filter((symbol) => !isKnown(symbol) && !isFamiliar(symbol))).size;
  return strange > MOST_NEW_SYMBOLS || (strange > most && strange * 3 > marks.length - 3 * (2 - most));
}

/** Takes off titles, underlines, sizes and keys that are above or below a drawing. */
export function withoutCaptions(all: readonly Row[]): Row[] {
  const width = usualWidthOf(all);
  const rowsWith = tally(all.flatMap(({ symbols }) => [...new Set(symbols)]));
  const isShared = (symbol: string): boolean => rowsWith.get(symbol)! > 1;
  const isRow = (row: Row): boolean => {
    const text = row.symbols.join('');
    const marks = row.symbols.filter(isMark);
    const isShort = text.length * 2 < width;
    if (isText(row, isShared, 2) || (UNDERLINE.test(text) && (isShort || !isShared(marks[0]!)))) return false;
    if (row.symbols.length === width) return true;
    const isSize = isShort && /^[\d x]+$/.test(text);
    return !isSize && !REMARK.test(text) && marks.filter(isShared).length * 2 > marks.length;
  };
  return all.length < 3 && all[0]!.symbols.length !== all[1]?.symbols.length
    ? all.filter((row) => !isText(row, isShared, 0))
    : all.slice(Math.max(all.findIndex(isRow), 0), all.findLastIndex(isRow) + 1);
}

export function looksDrawn({ rows }: Grid): boolean {
  const width = usualWidthOf(rows);
  const even = rows.filter(({ symbols }) => symbols.length === width).length;
  return even * 2 > rows.length || new Set(symbolsOf(rows)).size <= MOST_SYMBOLS_IF_RAGGED;
}

/** Each grows from a run of lines of one length, the largest first, for as long as the next line is no text. */
export function gridsOfDrawings(source: Source): Grid[] {
  const lines = linesOf(source);
  const rows = lines.map(asDrawing);
  const isTaken = Uint8Array.from(lines, ({ text }) => Number(TITLE.test(text)));
  const lengthAt = (at: number): number => rows[at]!.symbols.length;
  const seeds = cutBefore(
    [...rows.keys()],
    (at) => lengthAt(at) !== lengthAt(at - 1) || isTaken[at] !== isTaken[at - 1],
  )
    .filter((seed) => seed.length > 1 || rows[seed[0]!]!.symbols.every(isFamiliar))
    .sort((one, other) => other.length * lengthAt(other[0]!) - one.length * lengthAt(one[0]!));
  return seeds
    .flatMap((seed): Grid[] => {
      if (seed.some((at) => isTaken[at])) return [];
      const known = new Set(symbolsOf(seed.map((at) => rows[at]!)));
      const reach = (from: number, step: number): number => {
        let at = from;
        for (let next; (next = rows[at + step]) && !isTaken[at + step]; at += step) {
          if (isText(next, (symbol) => known.has(symbol), lengthAt(at + step) === lengthAt(from) ? 2 : 1))
            break;
        }
        return at;
      };
      const [first, last] = [reach(seed[0]!, -1), reach(seed.at(-1)!, 1)];
      isTaken.fill(1, first, last + 1);
      return [{ rows: rows.slice(first, last + 1), layout: 'drawing' }];
    })
    .filter(looksDrawn);
}

/** Lines of cells with separators between them, as a spreadsheet or Tiled writes them. */
export function gridsOfFields(source: Source): Grid[] {
  const all = linesOf(source)
    .filter(({ text }) => /[^\s,;"]/.test(text))
    .map((line) => asFields(line));
  // One line of text between two rows of a length is a remark.
  const rows = all.filter(
    (row, at) => row ?? (all[at - 1]?.symbols.length ?? 0) !== all[at + 1]?.symbols.length,
  );
  return cutBefore(rows, (row, at) => !row || !rows[at - 1])
    .filter((run): run is Fields[] => !!run[0] && areFields(run as Fields[]))
    .map((run) => ({ rows: run, layout: 'flat list' }));
}
