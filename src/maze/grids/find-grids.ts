import { isFamiliar } from '../legend/hints.ts';
import { commonestOf, cutBefore, type Grid, type Row, symbolsOf, tally } from './grid.ts';
import { gridsOfLists, gridsOfStrings } from './in-code.ts';
import { gridsOfDrawings, gridsOfFields, withoutCaptions } from './in-lines.ts';
import { type Source, sourcesIn } from './source.ts';

/** The surest first. A line of a list is also a line of characters, so each leaves alone what those before it found. */
const FINDERS = [gridsOfLists, gridsOfStrings, gridsOfFields, gridsOfDrawings] as const;
/** Fewer cells than this show no pattern. */
const FEW_CELLS = 36;

const shareOf = ({ symbols }: Row, isWanted: (symbol: string) => boolean): number =>
  symbols.filter(isWanted).length / symbols.length;

/** Cuts at a blank line or a comment that has a bottom wall above it and a top wall below. */
function unstack(grid: Grid): Grid[] {
  const { rows } = grid;
  const steps = rows.map(({ line }, at) => line - (rows[at - 1]?.line ?? line));
  const usualStep = commonestOf(steps.slice(Number(rows.length > 1)));
  const top = (grid.layout === 'drawing' && withoutCaptions(rows)[0]) || rows[0]!;
  const [wall, topSymbols] = [commonestOf(top.symbols), new Set(top.symbols)];
  const floor = commonestOf([...symbolsOf(rows).filter((symbol) => symbol !== wall), wall]);
  const openness = (row: Row): number => shareOf(row, (symbol) => symbol === floor);
  const isBetweenMazes = (at: number): boolean => {
    const gaps = [rows[at - 1]!, rows[at]!].map((row) => openness(row) - openness(top));
    const isTop = shareOf(rows[at]!, (symbol) => topSymbols.has(symbol)) > 0.7;
    return isTop && Math.min(...gaps) <= 0 && Math.max(...gaps) < 0.15;
  };
  return cutBefore(
    rows,
    (_, at, run) => steps[at]! > usualStep && run.length > 2 && at + 2 < rows.length && isBetweenMazes(at),
  ).map((part) => ({ ...grid, rows: grid.layout === 'drawing' ? withoutCaptions(part) : part }));
}

/** A maze repeats a few symbols. One too small to show that must be all numbers, or all familiar. */
function repeatsSymbols({ rows, layout }: Grid): boolean {
  const symbols = symbolsOf(rows);
  const counts = [...tally(symbols).values()].sort((one, other) => other - one);
  if (
    symbols.length < FEW_CELLS &&
    symbols.every(layout === 'drawing' ? isFamiliar : (symbol) => /^\d+$/.test(symbol))
  )
    return symbols.length > 0;
  const commonest = counts.slice(0, 3).reduce((sum, count) => sum + count, 0);
  return (
    symbols.length >= 9 &&
    commonest * 4 > symbols.length &&
    counts.length * (symbols.length < FEW_CELLS ? 1.5 : 3) < symbols.length
  );
}

/** It is no maze, but its lines are no drawing either. */
const isTable = ({ rows, layout }: Grid): boolean =>
  layout !== 'drawing' && symbolsOf(rows).length >= FEW_CELLS;

function linesOf({ rows }: Grid): number[] {
  const first = rows[0]!.line;
  return Array.from({ length: rows.at(-1)!.line - first + 1 }, (_, at) => first + at);
}

function gridsIn(source: Source): Grid[] {
  let found: Grid[] = [];
  for (const find of FINDERS) {
    const taken = new Set(found.flatMap(linesOf));
    const isFree = (lines: number[]): boolean =>
      lines.filter((line) => taken.has(line)).length * 2 < lines.length;
    const fresh = find(source)
      .flatMap(unstack)
      .filter((grid) => grid.rows.length > 0 && isFree(linesOf(grid)))
      .filter((grid) => repeatsSymbols(grid) || isTable(grid));
    // What was found in a few lines of a larger grid was only a part of it.
    const covered = new Set(fresh.flatMap(linesOf));
    found = [...found.filter((grid) => !linesOf(grid).every((line) => covered.has(line))), ...fresh];
  }
  return found.filter(repeatsSymbols).sort((one, other) => one.rows[0]!.line - other.rows[0]!.line);
}

/** Every grid of symbols in a text, in order, with those in comments last. Not all of them need be mazes. */
export const findGrids = (text: string): Grid[] => sourcesIn(text).flatMap(gridsIn);
