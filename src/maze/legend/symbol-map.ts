import { commonestOf, type SymbolGrid } from '../grids/grid.ts';
import { DIRECTIONS, STEP_X, STEP_Y } from '../direction.ts';
import { columnOf, isInside, rowOf } from '../maze.ts';

export const OFF_MAZE = -1;
/** No more cells than this have a symbol that marks a yummy, a start or a ghost. */
export const FEW = 8;

/** A grid as the guesses look at it: where each symbol is, and what is beside each cell. */
export class SymbolMap {
  readonly grid: SymbolGrid;
  /** Each symbol's cells, the commonest symbol first. */
  readonly cellsOf: ReadonlyMap<string, readonly number[]>;
  /** At `cell * 4 + direction`. Nothing wraps round. */
  readonly neighbours: Int32Array;

  constructor(grid: SymbolGrid) {
    const cellsOf = new Map<string, number[]>();
    grid.symbols.forEach((symbol, cell) => cellsOf.get(symbol)?.push(cell) ?? cellsOf.set(symbol, [cell]));
    this.grid = grid;
    this.cellsOf = new Map([...cellsOf].sort((one, other) => other[1].length - one[1].length));
    this.neighbours = new Int32Array(grid.symbols.length * 4).map((_, at) => {
      const side = DIRECTIONS[at & 3]!;
      const [column, row] = [columnOf(grid, at >> 2) + STEP_X[side], rowOf(grid, at >> 2) + STEP_Y[side]];
      return isInside(grid, column, row) ? row * grid.width + column : OFF_MAZE;
    });
  }

  count(symbol: string): number {
    return this.cellsOf.get(symbol)!.length;
  }

  beside(cell: number): number[] {
    return [...this.neighbours.subarray(cell * 4, cell * 4 + 4)].filter((next) => next !== OFF_MAZE);
  }

  isOnEdge(cell: number): boolean {
    return this.beside(cell).length < 4;
  }

  /** All that can be reached from some cells. */
  fill(origins: readonly number[], admits: (cell: number) => boolean): Set<number> {
    const found = new Set(origins);
    for (const cell of found) for (const next of this.beside(cell)) if (admits(next)) found.add(next);
    return found;
  }

  /** How far a cell is from a point on the middle column, in halves of the maze. `depth` is 0 at the top, 1 at the bottom. */
  distanceFromMiddle(cell: number, depth = 0.5): number {
    const { grid } = this;
    return (
      2 *
      Math.hypot(
        (columnOf(grid, cell) + 0.5) / grid.width - 0.5,
        (rowOf(grid, cell) + 0.5) / grid.height - depth,
      )
    );
  }
}

/** The commonest symbol round a grid's edge. */
export const edgeSymbolOf = ({ symbols, width }: SymbolGrid): string =>
  commonestOf(
    symbols.filter((_, cell) => cell < width || cell >= symbols.length - width || (cell + 1) % width < 2),
  );
