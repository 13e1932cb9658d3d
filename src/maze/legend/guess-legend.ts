// Works out what each symbol means from where it is in the maze.
import type { SymbolGrid } from '../grids/grid.ts';
import { DraftLegend } from './draft-legend.ts';
import { type Floor, guessFloor } from './guess-floor.ts';
import { guessHouse, type House, LARGEST_ROOM } from './guess-house.ts';
import { decideRare } from './guess-rare.ts';
import { suggests } from './hints.ts';
import type { Legend, Meaning } from './legend.ts';
import { FEW, SymbolMap } from './symbol-map.ts';

/** A symbol that suggests dots counts as this many times as common as it is. */
const DOT_HINT = 6;

/** Walls are lines there, so all but `#` is floor. */
const floorOfLineDrawing = ({ grid, cellsOf }: SymbolMap): Floor => ({
  symbols: new Set([...cellsOf.keys()].filter((symbol) => symbol !== '#')),
  cells: new Set(grid.symbols.keys()),
  isCorridors: true,
});

function decideHouse(legend: DraftLegend, house: House, floor: Floor): void {
  const isInRoom = (cell: number): boolean => house.room.has(cell);
  const isOccupant = (symbol: string, { length }: readonly number[]): boolean =>
    (length <= 4 || suggests(symbol, 'ghost')) &&
    length < house.room.size &&
    !suggests(symbol, 'house') &&
    !suggests(symbol, 'empty');
  legend.decideAll('door', (symbol, cells) => symbol === house.symbol && !cells.some(isInRoom));
  legend.decideAll('ghost', (symbol, cells) => cells.every(isInRoom) && isOccupant(symbol, cells));
  legend.decideAll('house', (symbol, cells) => symbol === house.symbol || cells.every(isInRoom));
  legend.decideAll('empty', (symbol, cells) => !floor.symbols.has(symbol) && cells.some(isInRoom));
}

/** The dots are what fills the corridors. Bare floor also lies outside them, where no dot would. */
function decideDots(legend: DraftLegend, corridors: ReadonlySet<number>): void {
  legend.decideBest('dot', (symbol, cells) => {
    if (suggests(symbol, 'dot')) return cells.length * DOT_HINT * corridors.size;
    const reached = cells.filter((cell) => corridors.has(cell)).length;
    const isLikely = cells.length > Math.min(FEW, corridors.size / 4) && !suggests(symbol, 'empty');
    return reached * (reached < cells.length ? 0.5 : 1) * (isLikely ? corridors.size : 1);
  });
  const areDotsPlain = legend.symbolsOf('dot').some((symbol) => suggests(symbol, 'dot'));
  legend.decideAll(areDotsPlain ? 'dot' : 'empty', (symbol) => suggests(symbol, 'dot'));
}

export function guessLegend(grid: SymbolGrid, given: Legend): { legend: Legend; isMaze: boolean } {
  const map = new SymbolMap(grid);
  const floor = grid.lines ? floorOfLineDrawing(map) : guessFloor(map, given);
  const house = grid.lines ? undefined : guessHouse(map, floor);
  const corridors = house?.outside ?? floor.cells;
  const legend = new DraftLegend(map, given);
  const isShutIn = (cell: number): boolean =>
    !map.isOnEdge(cell) && !map.beside(cell).some((next) => corridors.has(next));

  if (house) decideHouse(legend, house, floor);
  legend.decideAll(
    'house',
    (symbol, cells) => suggests(symbol, 'house') && cells.length <= LARGEST_ROOM && cells.every(isShutIn),
  );
  legend.decideAll('wall', (symbol) => !floor.symbols.has(symbol));
  decideDots(legend, corridors);
  decideRare(legend, map, corridors, !!house);

  const isPlain = (meaning: Meaning): boolean =>
    legend.symbolsOf(meaning).some((symbol) => suggests(symbol, meaning));
  return { legend: legend.marks, isMaze: floor.isCorridors || (isPlain('wall') && isPlain('dot')) };
}
