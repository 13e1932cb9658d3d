// A source file holds many grids besides its mazes: sprites, tables and lists of places.
import { type Grid, symbolsOf } from './grids/grid.ts';
import type { GridReading } from './read-grid.ts';

/** A smaller grid shows no corridors to judge it by. */
const LEAST_CELLS = 9;
/** A grid with less than this share of the cells of the largest is something else. */
const LEAST_SHARE = 1 / 16;
/** Two grids are in the same symbols if this share of the one's cells could be the other's. */
const SHARED_CELLS = 0.9;

/**
 * The largest grid that reads as a maze, and those that are like it. Failing that, the largest of all, which is
 * refused with its cause or has to be corrected.
 */
export function mazesAmong(grids: readonly Grid[], read: (grid: Grid) => GridReading, text: string): Grid[] {
  /** Undefined if it is refused. */
  const isMaze = (grid: Grid): boolean | undefined => {
    try {
      return read(grid).isMaze;
    } catch {
      return undefined;
    }
  };
  const found = grids.map((grid) => ({ grid, symbols: symbolsOf(grid.rows) }));
  const bySize = [...found].sort((one, other) => other.symbols.length - one.symbols.length);
  const largest = bySize.find(({ grid }) => isMaze(grid) !== undefined);
  const least = Math.max(LEAST_CELLS, (largest?.symbols.length ?? 0) * LEAST_SHARE);
  const maze = bySize.find(({ grid, symbols }) => symbols.length >= least && isMaze(grid));
  const model = maze ?? bySize[0];
  const isAlone = (size: number): boolean => size * 8 > text.replace(/\/\/.*|\s/g, '').length;
  if (!model || !(maze || model.grid.rows.length > 2 || isAlone(model.symbols.length)))
    throw new Error('The text has no rows of a maze.');

  const known = new Set(model.symbols);
  const isAlike = ({ grid, symbols }: typeof model): boolean => {
    const ratio = symbols.length / model.symbols.length;
    const isOfItsSize = ratio > 0.5 && ratio < 2;
    const isInItsSymbols =
      symbols.filter((symbol) => known.has(symbol)).length >= SHARED_CELLS * symbols.length;
    // With both, even one that is refused is offered, so that its fault is told.
    if (isOfItsSize && isInItsSymbols) return symbols.length >= LEAST_CELLS;
    return (
      (isOfItsSize || isInItsSymbols) && symbols.length >= least && grid.rows.length > 2 && !!isMaze(grid)
    );
  };
  return found.filter((each) => each === model || isAlike(each)).map(({ grid }) => grid);
}
