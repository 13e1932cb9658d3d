// Works out what each symbol means from where it is in the maze.
import { type SymbolGrid } from '../grids/grid.ts';
import { isGhostMark } from '../sketch.ts';
import { FEW, type Floor, guessFloor } from './guess-floor.ts';
import { guessHouse, LARGEST_ROOM } from './guess-house.ts';
import { suggests } from './hints.ts';
import { type Legend, type Meaning, MEANINGS } from './legend.ts';
import { SymbolMap } from './symbol-map.ts';

/** Nearer to the middle than this, in halves of the maze, is where ghosts start and yummies do not lie. */
const MIDDLE = 0.45;

/** Walls are lines there, so all but `#` is floor. */
const floorOfLineDrawing = ({ grid, cellsOf }: SymbolMap): Floor => ({
  symbols: new Set([...cellsOf.keys()].filter((symbol) => symbol !== '#')),
  cells: new Set(grid.symbols.keys()),
  isCorridors: true,
});

export function guessLegend(grid: SymbolGrid, given: Legend): { legend: Legend; isMaze: boolean } {
  const map = new SymbolMap(grid);
  const floor = grid.lines ? floorOfLineDrawing(map) : guessFloor(map, given);
  const house = grid.lines ? undefined : guessHouse(map, floor);
  const corridors = house?.outside ?? floor.cells;
  const cellsOf = (symbol: string): readonly number[] => map.cellsOf.get(symbol)!;
  const legend = new Map(
    [...map.cellsOf.keys()].flatMap((symbol) =>
      given.has(symbol) ? [[symbol, given.get(symbol)!] as const] : [],
    ),
  );
  /** The symbols with no meaning yet, the commonest first. */
  const left = (): string[] => [...map.cellsOf.keys()].filter((symbol) => !legend.has(symbol));
  const has = (meaning: Meaning): boolean => [...legend.values()].includes(MEANINGS[meaning]);
  const decide = (meaning: Meaning, symbols: readonly string[]): void => {
    for (const symbol of symbols)
      legend.set(
        symbol,
        meaning === 'ghost' && symbol.length === 1 && isGhostMark(symbol) ? symbol : MEANINGS[meaning],
      );
  };
  const decideAll = (meaning: Meaning, fits: (symbol: string, cells: readonly number[]) => boolean): void =>
    decide(
      meaning,
      left().filter((symbol) => fits(symbol, cellsOf(symbol))),
    );
  /** Gives a meaning that no symbol has yet to the one that rates highest above 0. */
  const decideBest = (meaning: Meaning, rate: (symbol: string, cells: readonly number[]) => number): void => {
    const rated = left()
      .map((symbol) => ({ symbol, rating: rate(symbol, cellsOf(symbol)) }))
      .sort((one, other) => other.rating - one.rating);
    if (!has(meaning) && rated[0] && rated[0].rating > 0) decide(meaning, [rated[0].symbol]);
  };
  const isBeside = (cell: number, fits: (symbol: string) => boolean): boolean =>
    map.beside(cell).some((next) => fits(grid.symbols[next]!));
  const isScattered = (symbol: string): boolean =>
    !cellsOf(symbol).some((cell) => isBeside(cell, (other) => other === symbol));
  const isAmongDots = (cell: number): boolean =>
    isBeside(cell, (other) => legend.get(other) === MEANINGS.dot);
  const isCentral = (cell: number): boolean => map.distanceFromMiddle(cell) < MIDDLE;
  const isLone = (symbol: string): boolean => map.count(symbol) === 1 && !legend.has(symbol);
  const isOneSpot = (symbol: string): boolean =>
    map.count(symbol) === 1 || (map.count(symbol) === 2 && !isScattered(symbol));

  // What is shut in the middle.
  if (house) {
    const isInRoom = (cell: number): boolean => house.room.has(cell);
    decideAll('door', (symbol, cells) => symbol === house.symbol && !cells.some(isInRoom));
    decideAll(
      'ghost',
      (symbol, cells) =>
        cells.every(isInRoom) &&
        (cells.length <= 4 || suggests(symbol, 'ghost')) &&
        cells.length < house.room.size &&
        !suggests(symbol, 'house') &&
        !suggests(symbol, 'empty'),
    );
    decideAll('house', (symbol, cells) => symbol === house.symbol || cells.every(isInRoom));
    decideAll('empty', (symbol, cells) => !floor.symbols.has(symbol) && cells.some(isInRoom));
  }
  const isShutIn = (cell: number): boolean =>
    !map.isOnEdge(cell) && !map.beside(cell).some((next) => corridors.has(next));
  decideAll(
    'house',
    (symbol, cells) => suggests(symbol, 'house') && cells.length <= LARGEST_ROOM && cells.every(isShutIn),
  );
  decideAll('wall', (symbol) => !floor.symbols.has(symbol));

  // What fills the corridors.
  decideAll('dot', (symbol) => suggests(symbol, 'dot'));
  decideBest('dot', (symbol, cells) => {
    const reached = cells.filter((cell) => corridors.has(cell)).length;
    const isLikely = cells.length > Math.min(FEW, corridors.size / 4) && !suggests(symbol, 'empty');
    return reached * (reached < cells.length ? 0.5 : 1) * (isLikely ? corridors.size : 1);
  });
  const dots = grid.symbols.filter((symbol) => legend.get(symbol) === MEANINGS.dot).length;

  // What is rare.
  decideAll('ghost', (symbol) => suggests(symbol, 'ghost'));
  decideAll('barrier', (symbol) => suggests(symbol, 'barrier'));
  decideAll(
    'empty',
    (symbol, cells) =>
      suggests(symbol, 'empty') ||
      suggests(symbol, 'door') ||
      (cells.length > 1 && cells.every((cell) => map.isOnEdge(cell))),
  );
  decideBest('start', (symbol, [cell]) => {
    const isInCorner = map.distanceFromMiddle(cell!) > 0.75;
    return (
      Number(
        isOneSpot(symbol) && suggests(symbol, 'start') && corridors.has(cell!) && !isBeside(cell!, isLone),
      ) * (suggests(symbol, 'yummy') ? Number(symbol === '@' || !isInCorner) : 2)
    );
  });
  const looksYummy = (symbol: string, cells: readonly number[]): boolean =>
    suggests(symbol, 'yummy') &&
    cells.length <= Math.max(4, dots / 8) &&
    (symbol === MEANINGS.yummy || cells.some((cell) => corridors.has(cell))) &&
    !(/[\dp]/.test(symbol) && cells.every(isCentral));
  decideAll('yummy', (symbol, cells) => cells.length > 1 && looksYummy(symbol, cells));
  decideBest('yummy', (symbol, cells) => Number(looksYummy(symbol, cells)));
  decideBest(
    'yummy',
    (symbol, cells) =>
      (Number(cells.length > 1 && cells.length <= 2 * FEW && isScattered(symbol) && !cells.every(isCentral)) *
        cells.filter(isAmongDots).length) /
      cells.length,
  );
  decideAll('dot', (symbol, cells) => cells.length > FEW && isScattered(symbol) && cells.every(isAmongDots));
  decideAll(
    'ghost',
    (_, cells) =>
      cells.length <= 4 &&
      cells.every((cell) => isCentral(cell) || !corridors.has(cell)) &&
      (cells.length > 2 || isBeside(cells[0]!, isLone) || !corridors.has(cells[0]!)),
  );
  decideBest(
    'start',
    (symbol, [cell]) =>
      Number(isOneSpot(symbol) && corridors.has(cell!)) / (0.1 + map.distanceFromMiddle(cell!, 0.7)),
  );
  const ghosts = grid.symbols.filter((symbol) => isGhostMark(legend.get(symbol) ?? '#')).length;
  if (ghosts > 0 || !house) decideAll('ghost', (_, cells) => ghosts + cells.length <= 4);
  decideAll('dot', (symbol, cells) => cells.length > 2 && isScattered(symbol) && cells.every(isAmongDots));
  decideAll('empty', () => true);
  const isPlainly = (meaning: Meaning): boolean =>
    [...legend].some(([symbol, mark]) => mark === MEANINGS[meaning] && suggests(symbol, meaning));
  return { legend, isMaze: floor.isCorridors || (isPlainly('wall') && isPlainly('dot')) };
}
