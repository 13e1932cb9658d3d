// Grids whose rows are strings, or lists in brackets.
import { areFields, asDrawing, asFields, charactersOf, symbolOf } from './cells.ts';
import { cutBefore, type Grid, type Row, usualWidthOf } from './grid.ts';
import { LIMITS } from '../sketch.ts';
import { looksDrawn } from './in-lines.ts';
import { HIDDEN, type Source } from './source.ts';

const HIDDEN_STRING = new RegExp(`(["'])${HIDDEN}*\\1`, 'g');
/** A string with a colon after it is a key. A row that has lost a quote or both still counts, beside one that has not. */
const STRING_OR_LINE = /(["'])\0*\1(\s{0,4}:(?!:))?|^[^\0\n]+$/gm;
const UNQUOTED_ROW = /^\s*["']?([^"',]*[#%XW|\u2500-\u25a0][^"',]*)["']?,?$/;
const INNERMOST_BRACKETS = /[[{(]([^[\]{}()]*)[\]})]/g;
const ATOM = /^(["']\0*["']|[-+]?[\w.:$]+|\P{ASCII}+)$/u;
/** No tile's name has a run, a sign or a long number in it, so a string that has is a row. */
const ROW = /(\S)\1\1|..[+|#]|\d{5}/u;
const DIMENSIONS = /(?:\[\d+\]\s*){1,2}(?=[^[\]{};,]*$)/;

interface Piece {
  readonly start: number;
  readonly end: number;
}

/** Pieces are rows of one grid if only a separator is between them, or the same code as between their neighbours. */
function runsOf<Item extends Piece>({ code }: Source, pieces: readonly Item[]): Item[][] {
  const gaps = pieces.map(({ start }, at) =>
    code.slice(pieces[at - 1]?.end ?? 0, start).replace(/[\s\d\0]/g, ''),
  );
  return cutBefore(
    pieces,
    (_, at) => !/^[,;+&._]*$/.test(gaps[at]!) && gaps[at] !== gaps[at - 1] && gaps[at] !== gaps[at + 1],
  );
}

const unescape = (text: string): string =>
  text.replace(/\\(?:u([\da-f]{4})|(.))/gi, (whole, code?: string, letter = '') =>
    code
      ? String.fromCharCode(parseInt(code, 16))
      : ({ n: '\n', r: '', '\\': '\\' }[letter as string] ?? whole),
  );

export function gridsOfStrings(source: Source): Grid[] {
  const { text, code, lineAt } = source;
  const found = Array.from(code.matchAll(STRING_OR_LINE), ({ 0: match, 1: quote, 2: colon, index }) => {
    const written = text.slice(index, index + match.length);
    const inside = quote
      ? !colon && unescape(written.slice(1, -1))
      : UNQUOTED_ROW.exec(written.slice(0, 999))?.[1];
    return { start: index, end: index + match.length, isQuoted: !!quote, inside: inside || '' };
  }).filter(({ inside }) => charactersOf(inside.replaceAll('\n', '')).length > 1);
  const pieces = found.filter(
    ({ isQuoted, inside }, at) =>
      isQuoted ||
      [found[at - 1], found[at + 1]].some((next) => next?.isQuoted && next.inside.length === inside.length),
  );
  return runsOf(source, pieces)
    .map((run): Grid => {
      const lines = run.flatMap(({ inside, start }) =>
        inside
          .split('\n')
          .filter(Boolean)
          .map((row) => ({ text: row, line: lineAt(start) })),
      );
      const fields = lines.flatMap((line) => asFields(line) ?? []);
      return fields.length === lines.length && lines.length > 2 && areFields(fields)
        ? { rows: fields, layout: 'flat list' }
        : { rows: lines.map(asDrawing), layout: 'drawing' };
    })
    .filter((grid) => usualWidthOf(grid.rows) > 2 && looksDrawn(grid));
}

/** Reduces what stands for one cell to one word: `(byte) 19`, `GHOSTS[0]`, `{"x": 1, "type": "wall"}`. */
function withPlainCells(code: string): string {
  return code
    .replace(/\((?:byte|short|char|int)\)/g, (cast) => ' '.repeat(cast.length))
    .replace(/(\w)[[(](\w{1,9})[\])](?=\s{0,9}[,\]}])/g, '$1$$$2$$')
    .replace(/\{[^[\]{}]*\}/g, (object) => {
      const value = [...object.matchAll(HIDDEN_STRING)].find(({ index }) =>
        /: ?$/.test(object.slice(Math.max(index - 2, 0), index)),
      );
      return value ? (' '.repeat(value.index) + value[0]).padEnd(object.length) : object;
    });
}

export function gridsOfLists(source: Source): Grid[] {
  const { text, lineAt } = source;
  const code = withPlainCells(source.code);
  const lists = [...code.matchAll(INNERMOST_BRACKETS)].flatMap(({ 0: match, 1: inside, index: start }) => {
    const atoms = [...inside!.matchAll(/[^\s,;]+/g)];
    if (atoms.length < 2 || !atoms.every(([atom]) => ATOM.test(atom))) return [];
    const cells = atoms.map(({ 0: { length }, index }) => ({
      symbol: symbolOf(text.slice(start + 1 + index, start + 1 + index + length)),
      line: lineAt(start + 1 + index),
    }));
    if (inside!.includes(HIDDEN) && cells.some(({ symbol }) => ROW.test(symbol))) return [];
    const lines = cutBefore(cells, ({ line }, _, run) => line !== run[0]!.line).map((run): Row => ({
      symbols: run.map(({ symbol }) => symbol),
      line: run[0]!.line,
    }));
    const row: Row = { symbols: cells.map(({ symbol }) => symbol), line: lines[0]!.line };
    return { start, end: start + match.length, row, lines };
  });
  const isUnlike = (
    { row }: (typeof lists)[number],
    _: number,
    [first]: readonly (typeof lists)[number][],
  ): boolean => Math.abs(Math.log2(row.symbols.length / first!.row.symbols.length)) > 2;
  return runsOf({ ...source, code }, lists)
    .flatMap((run) => cutBefore(run, isUnlike))
    .flatMap((run): Grid[] => {
      const rows = run.map(({ row }) => row);
      const width = usualWidthOf(rows);
      const { lines } = run[0]!;
      const holdsRows =
        lines.length > 2 &&
        lines.every(({ symbols }) => symbols.length * lines.length === width && symbols.length > 2);
      if (
        rows.length > 1 &&
        (width <= Math.min(LIMITS.side, 8 * rows.length) || rows.length > 20) &&
        !holdsRows
      )
        return [{ rows, layout: 'nested list' }];
      return run.map(({ start, lines }) => ({
        rows: lines,
        layout: 'flat list',
        declared:
          DIMENSIONS.exec(source.code.slice(Math.max(start - 80, 0), start))?.[0]
            .match(/\d+/g)!
            .map(Number) ?? [],
      }));
    });
}
