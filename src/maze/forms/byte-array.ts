// One number to a cell, with the engine's own bits.
import { bit, DIRECTIONS, has, members, opposite, STEP_X, STEP_Y } from '../direction.ts';
import { flood } from '../flood.ts';
import { checkSize, type Grid, refuse, type Row, symbolsOf, usualWidthOf } from '../grids/grid.ts';
import { type Misfit, rowsOfFlatList } from '../grids/square-up.ts';
import { DOT, FOOD, neighbourOf, outerSides, type Size, WALLS, YUMMY } from '../maze.ts';
import type { Sketch } from '../sketch.ts';

const isByte = (symbol: string): boolean => /^\d+$/.test(symbol) && Number(symbol) < 256;
const byteOf = (symbol = ''): number => (isByte(symbol) ? Number(symbol) : 0);

/** For each cell with food, its open sides that face a wall or a 0. A leak through the outer wall counts the most. */
const misfitOfWalls: Misfit = (symbols, width) => {
  const bytes = symbols.map(Number);
  let faults = 0;
  bytes.forEach((byte, cell) => {
    if (!(byte & FOOD)) return;
    for (const side of members(~byte & WALLS)) {
      const column = (cell % width) + STEP_X[side];
      const next =
        column < 0 || column === width ? undefined : bytes[cell + STEP_X[side] + STEP_Y[side] * width];
      faults += next === undefined ? 4 : Number(!next || has(next, opposite(side)));
    }
  });
  return faults / bytes.length;
};

/** Tile numbers that happen to have a dot's bit leak out on all sides, disagree with their neighbours, or leave the dots in scraps. */
function areWallBits(
  maze: Size & { cells: Uint8Array },
  bytes: readonly number[],
  food: readonly number[],
): boolean {
  const seen = new Uint8Array(maze.cells.length);
  let [parts, leaks] = [0, 0];
  for (const first of food) {
    if (seen[first]) continue;
    parts++;
    for (const cell of flood(maze, [first], () => true, seen))
      leaks += members(outerSides(maze, cell) & ~maze.cells[cell]!).length;
  }
  const disputed = food.filter((cell) => maze.cells[cell] !== (bytes[cell]! & WALLS)).length;
  const shapes = new Set(food.map((cell) => maze.cells[cell]));
  return (
    shapes.size > 2 &&
    disputed <= Math.max(3, food.length / 3) &&
    parts <= Math.max(2, food.length / 20) &&
    leaks <= Math.max(2, (maze.width + maze.height) / 2)
  );
}

function refuseFaults(rows: readonly Row[], width: number): void {
  for (const row of rows) {
    const odd = row.symbols.find((symbol) => !isByte(symbol));
    if (odd) refuse(row, `"${odd.slice(0, 20)}" is not a whole number from 0 to 255`);
    if (row.symbols.length !== width)
      refuse(row, `the row has ${row.symbols.length} numbers and most have ${width}`);
  }
}

/** Undefined if the numbers are not wall bits. */
export function readByteArray(grid: Grid, allNotes: string[]): Sketch | undefined {
  const symbols = symbolsOf(grid.rows);
  if (
    grid.layout === 'drawing' ||
    symbols.filter((symbol) => byteOf(symbol) & FOOD).length * 20 < symbols.length
  )
    return undefined;
  const notes: string[] = [];
  const rows = grid.layout === 'flat list' ? rowsOfFlatList(grid, misfitOfWalls, notes) : grid.rows;
  if (!rows) return undefined;
  const size = { width: usualWidthOf(rows), height: rows.length };
  checkSize(size.width, size.height);
  const bytes = rows.flatMap((row) => Array.from({ length: size.width }, (_, at) => byteOf(row.symbols[at])));
  const food = [...bytes.keys()].filter((cell) => bytes[cell]! & FOOD);
  const lines = Uint8Array.from(bytes, (byte, cell) =>
    DIRECTIONS.reduce(
      (walls: number, side) =>
        has(bytes[neighbourOf(size, cell, side)]!, opposite(side)) ? walls | bit(side) : walls,
      byte & WALLS,
    ),
  );
  if (!areWallBits({ ...size, cells: lines }, bytes, food)) return undefined;
  refuseFaults(rows, size.width);
  if (bytes.some((byte) => byte > (WALLS | FOOD))) notes.push('Bits 64 and 128 are ignored.');
  if (food.some((cell) => lines[cell] !== (bytes[cell]! & WALLS)))
    notes.push('A wall marked on one side blocks both ways.');

  // A 0 may be rock or an open crossing. It is floor if a dot leads to it.
  const isFloor = new Uint8Array(bytes.length);
  flood({ ...size, cells: lines }, food, () => true, isFloor);
  if (isFloor.includes(0)) notes.push('Empty cells that are walled off are solid.');
  const marks = bytes.map((byte, cell) =>
    byte & YUMMY ? 'o' : byte & DOT ? '.' : isFloor[cell] ? ' ' : '#',
  );
  allNotes.push(...notes);
  return { ...size, walls: 'lines', marks, lines };
}
