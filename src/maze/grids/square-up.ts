// Makes a grid's rows into a rectangle.
import { LIMITS } from '../sketch.ts';
import {
  checkSize,
  commonestOf,
  type Grid,
  type Row,
  type SymbolGrid,
  symbolsOf,
  usualWidthOf,
} from './grid.ts';

/** How badly some symbols fit together in rows of a width. */
export type Misfit = (symbols: readonly string[], width: number) => number;

const indentOf = ({ symbols }: Row): number => symbols.findIndex((symbol) => symbol.trim());
const marginOf = (rows: readonly Row[]): number =>
  rows.reduce((least, row) => Math.min(least, Math.max(indentOf(row), 0)), Infinity);

/** Removes indentation, but keeps a leading space that is a cell. */
export function unindent(rows: readonly Row[]): Row[] {
  const [top, ...rest] = rows as [Row, ...Row[]];
  const drawnWidth = (row: Row): number => row.symbols.length - indentOf(row);
  const isWall = (symbol = ''): boolean => symbol === top.symbols.at(-1);
  const isFramed = rows.every(
    (row) =>
      drawnWidth(row) === drawnWidth(top) && isWall(row.symbols[indentOf(row)]) && isWall(row.symbols.at(-1)),
  );
  // A selection often begins at the first mark, and so leaves the top row's margin behind.
  const isTopCut =
    rest.length > 1 &&
    indentOf(top) < marginOf(rest) &&
    rest.at(-1)!.symbols.length === marginOf(rest) + drawnWidth(top);
  const margin = marginOf(isTopCut ? rest : rows);
  return rows.map((row) => ({
    ...row,
    symbols: row.symbols.slice(isFramed || (isTopCut && row === top) ? indentOf(row) : margin),
  }));
}

/** A drawing may have a space after every cell, to make the cells square. */
export function unspace(rows: readonly Row[]): readonly Row[] {
  const isSpaced =
    rows.length > 2 &&
    rows[0]!.symbols.length > 4 &&
    rows.every(({ symbols }) => symbols.every((symbol, at) => at % 2 === 0 || symbol === ' '));
  return isSpaced
    ? rows.map((row) => ({ ...row, symbols: row.symbols.filter((_, at) => at % 2 === 0) }))
    : rows;
}

const inRowsOf = (symbols: readonly string[], width: number, line: number): Row[] =>
  Array.from({ length: symbols.length / width }, (_, row) => ({
    symbols: symbols.slice(row * width, (row + 1) * width),
    line,
  }));

/**
 * A flat list's rows: by its declaration, else its lines if they fit well enough, else in the one width that
 * clearly fits best. Undefined if there is none.
 */
export function rowsOfFlatList(
  { rows, declared = [] }: Grid,
  misfit: Misfit,
  notes: string[],
): Row[] | undefined {
  const symbols = symbolsOf(rows);
  const { length } = symbols;
  const { line } = rows[0]!;
  const declaredLength = declared.reduce((product, size) => product * size, 1);
  if (declared.length > 0 && declaredLength !== length)
    throw new Error(`The array is declared with ${declaredLength} cells but has ${length}.`);
  if (declared[1]) return inRowsOf(symbols, declared[1], line);

  const usual = usualWidthOf(rows);
  // A short line above or below is a size or a level's number, and one of words is a title.
  const isRow = ({ symbols }: Row): boolean =>
    symbols.length * 2 > usual && (symbols.length < 3 || new Set(symbols).size < symbols.length || usual < 7);
  const lines = rows.slice(rows.findIndex(isRow), rows.findLastIndex(isRow) + 1);
  const areLinesEven =
    lines.length > 1 &&
    usual > 1 &&
    lines.filter(({ symbols }) => symbols.length === usual).length * 2 > lines.length;
  if (length > LIMITS.side ** 2) {
    if (areLinesEven) return lines;
    throw new Error(`The maze has ${length} cells. The most is ${LIMITS.side}x${LIMITS.side}.`);
  }
  const fits: { width: number; misfit: number }[] = [];
  for (let width = 2; width <= length / 2; width++)
    if (length % width === 0) fits.push({ width, misfit: misfit(symbols, width) });
  const [best, second] = fits.sort((one, other) => one.misfit - other.misfit);
  const evened = lines.flatMap(({ symbols }) =>
    Array.from({ length: usual }, (_, at) => symbols[at] ?? symbols.at(-1)!),
  );
  if (areLinesEven && misfit(evened, usual) * 0.6 <= (best?.misfit ?? Infinity)) return lines;
  if (!best || best.misfit >= 0.85 * (second?.misfit ?? 1)) return areLinesEven ? lines : undefined;
  if (rows.length > 1) notes.push(`The lines are not rows. The walls fit rows of ${best.width}.`);
  return inRowsOf(symbols, best.width, line);
}

/** A maze's edges are even, and most cells are like the one above. */
const misfitOfTiles: Misfit = (symbols, width) => {
  const { length } = symbols;
  let [changes, edgeChanges] = [0, 0];
  symbols.forEach((symbol, cell) => {
    const differs = cell >= width && symbol !== symbols[cell - width];
    changes += Number(differs);
    if (differs && (cell + 1) % width < 2) edgeChanges++;
    if ((cell < width || cell >= length - width) && cell % width && symbol !== symbols[cell - 1])
      edgeChanges++;
  });
  return (
    changes / (length - width) +
    edgeChanges / (2 * (width + length / width - 2)) +
    0.05 * Math.abs(Math.log(width ** 2 / length))
  );
};

export function rowsOf(grid: Grid, notes: string[]): readonly Row[] {
  const { rows, layout } = grid;
  if (layout === 'nested list') return rows;
  if (layout === 'drawing' && (rows.length > 1 || rows[0]!.symbols.length <= LIMITS.side))
    return unspace(rows);
  const found = rowsOfFlatList(grid, misfitOfTiles, notes);
  if (found) return found;
  throw new Error(
    `It is unclear how ${symbolsOf(rows).length} cells make rows. Put each row on a line of its own.`,
  );
}

/** Short rows get back the spaces that were trimmed, or wall in a list that has no spaces. */
export function squareUp(rows: readonly Row[], isDrawing: boolean, notes: string[]): SymbolGrid {
  const width = rows.reduce((most, { symbols }) => Math.max(most, symbols.length), 0);
  checkSize(width, rows.length);
  const usual = usualWidthOf(rows);
  const odd =
    rows.find(({ symbols }) => symbols.length > usual) ?? rows.find(({ symbols }) => symbols.length < usual);
  if (odd)
    notes.push(
      `Line ${odd.line} has ${odd.symbols.length} cells and most have ${usual}. Short rows are filled out.`,
    );
  const filler =
    isDrawing || rows.some(({ symbols }) => symbols.includes(' ')) ? ' ' : commonestOf(rows[0]!.symbols);
  const symbols = symbolsOf(
    rows.map((row) => ({
      symbols: row.symbols.concat(Array<string>(width - row.symbols.length).fill(filler)),
    })),
  );
  const overhang = rows.flatMap((row, y) => {
    const first = Math.max(usual, row.symbols.length);
    return Array.from({ length: width - first }, (_, at) => y * width + first + at);
  });
  return { width, height: rows.length, symbols, overhang };
}
