// Makes a sketch of one grid.
import { readByteArray } from './forms/byte-array.ts';
import { isLineDrawing, readLineDrawing } from './forms/line-drawing.ts';
import { type Grid, type SymbolGrid, tally } from './grids/grid.ts';
import { rowsOf, squareUp, unindent } from './grids/square-up.ts';
import { applyLegend, tellApart } from './legend/apply-legend.ts';
import { documentedLegend, makesSense } from './legend/documented.ts';
import { guessLegend } from './legend/guess-legend.ts';
import { type Legend, type Meaning, meaningOf, nameOfSymbol } from './legend/legend.ts';
import { edgeSymbolOf } from './legend/symbol-map.ts';
import { isGhostMark, LIMITS, type Sketch } from './sketch.ts';

export interface LegendEntry {
  readonly symbol: string;
  readonly count: number;
  /** Our own mark for it. */
  readonly mark: string;
  readonly meaning: Meaning;
  readonly isGuess: boolean;
}

export interface GridReading {
  readonly sketch: Sketch;
  readonly form: string;
  /** The commonest symbol first. A byte array has none. */
  readonly legend: readonly LegendEntry[];
  /** What was assumed or left out, in sentences for the user. `buildMaze` has more. */
  readonly notes: string[];
  /** False if it has no corridors, as a picture or a table has none. */
  readonly isMaze: boolean;
}

export const isGuessed = ({ legend }: Pick<GridReading, 'legend'>): boolean =>
  legend.some(({ isGuess }) => isGuess);

export interface GridOptions {
  /** What the player says that some symbols mean. With this, even if it is empty, numbers are never wall bits. */
  readonly given?: Legend | undefined;
  /** Whether a documented legend stands even if it makes no sense, as an unfinished maze may not. */
  readonly isLiteral?: boolean | undefined;
}

export function readSymbols(
  grid: SymbolGrid,
  { given = new Map(), isLiteral }: GridOptions,
  notes: string[] = [],
): GridReading {
  const counts = tally(grid.symbols);
  const documented = documentedLegend(new Set(counts.keys()));
  const corrected =
    documented &&
    new Map([...documented.legend].map(([symbol, mark]) => [symbol, given.get(symbol) ?? mark]));
  const stands = corrected && (isLiteral || makesSense(grid.symbols, edgeSymbolOf(grid), corrected));
  const { legend, isMaze } = stands
    ? { legend: corrected, isMaze: hasWallsAndDots(corrected) }
    : guessLegend(grid, given);
  const drawn = applyLegend(grid, legend);
  const isAsDocumented =
    stands && [...legend].every(([symbol, mark]) => documented.legend.get(symbol) === mark);
  const sketch =
    isAsDocumented && drawn.marks.indexOf('P') === drawn.marks.lastIndexOf('P')
      ? drawn
      : tellApart(drawn, grid, notes);

  const ghosts = sketch.marks.filter(isGhostMark).length;
  if (ghosts > LIMITS.ghosts) throw new Error(`The maze has ${ghosts} ghosts. The most is ${LIMITS.ghosts}.`);
  for (const symbol of given.keys())
    if (!counts.has(symbol)) notes.push(`The maze has no ${nameOfSymbol(symbol)}.`);
  const entries = [...counts]
    .sort((one, other) => other[1] - one[1])
    .map(([symbol, count]) => {
      const mark = legend.get(symbol)!;
      return { symbol, count, mark, meaning: meaningOf(mark), isGuess: !stands && !given.has(symbol) };
    });
  const form = grid.lines ? 'line drawing' : stands ? documented.form : 'grid of symbols';
  return { sketch, form, legend: entries, notes, isMaze: isMaze || !!grid.lines };
}

const hasWallsAndDots = (legend: Legend): boolean =>
  ['#', '.'].every((mark) => [...legend.values()].includes(mark));

/** Throws an Error whose message is fit to show the user. */
export function readGrid(found: Grid, options: GridOptions): GridReading {
  const notes: string[] = [];
  const isDrawing = found.layout === 'drawing';
  const grid = found.layout === 'nested list' ? found : { ...found, rows: unindent(found.rows) };
  const sketch = options.given ? undefined : readByteArray(grid, notes);
  if (sketch) return { sketch, form: 'byte array', legend: [], notes, isMaze: true };
  const symbols = isLineDrawing(grid.rows)
    ? readLineDrawing(grid.rows)
    : squareUp(rowsOf(grid, notes), isDrawing, notes);
  return readSymbols(symbols, options, notes);
}
