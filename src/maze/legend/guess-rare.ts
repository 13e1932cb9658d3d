// Tells yummies, starts and ghosts apart by how many there are of each, and where.
import type { DraftLegend } from './draft-legend.ts';
import { suggests } from './hints.ts';
import { FEW, type SymbolMap } from './symbol-map.ts';

/** Nearer to the middle than this, in halves of the maze, is where ghosts start and yummies do not lie. */
const MIDDLE = 0.45;
/** Further than this is a corner. */
const CORNER = 0.75;
/** How far down the maze Pacman usually starts. */
const START_DEPTH = 0.7;
const USUAL_GHOSTS = 4;

/** Gives a meaning to every symbol that has none yet. The walls and dots have theirs. */
export function decideRare(
  legend: DraftLegend,
  map: SymbolMap,
  corridors: ReadonlySet<number>,
  hasHouse: boolean,
): void {
  const { symbols, width } = map.grid;
  const isScattered = (cells: readonly number[]): boolean =>
    !cells.some((cell) => map.beside(cell).some((next) => symbols[next] === symbols[cell]));
  const isAmongDots = (cell: number): boolean =>
    map.beside(cell).some((next) => legend.meaningAt(next) === 'dot');
  const isCentral = (cell: number): boolean => map.distanceFromMiddle(cell) < MIDDLE;
  const hasMirrorImage = (cell: number): boolean =>
    symbols[cell + width - 1 - 2 * (cell % width)] === symbols[cell];
  const isLone = (cell: number): boolean => map.count(symbols[cell]!) === 1 && !legend.meaningAt(cell);
  /** A start may be two cells wide. */
  const couldBeStart = (cells: readonly number[]): boolean =>
    (cells.length === 1 || (cells.length === 2 && !isScattered(cells))) && corridors.has(cells[0]!);
  const mostYummies = Math.max(2 * FEW, legend.countOf('dot') / 8);

  function rateAsYummy(symbol: string, cells: readonly number[]): number {
    if (cells.length > mostYummies || !cells.some((cell) => corridors.has(cell) || symbol === 'o')) return 0;
    const outwardness = cells.reduce((sum, cell) => sum + map.distanceFromMiddle(cell), 0) / cells.length;
    const likeness = (outwardness + 0.1) * (cells.length > 2 && cells.every(hasMirrorImage) ? 2 : 1);
    const isPlausible = isScattered(cells) && !cells.every(isCentral);
    if (!suggests(symbol, 'yummy'))
      return isPlausible && cells.length > 1 && cells.some(isAmongDots) ? likeness * 0.9 : 0;
    // A digit or a p is as often a ghost, and a hint does not make a crowd into yummies.
    if (!isPlausible && (/[\dp]/.test(symbol) || cells.length > USUAL_GHOSTS)) return 0;
    return likeness * (cells.length > 1 ? 2 : 1);
  }

  legend.decideAll('ghost', (symbol) => suggests(symbol, 'ghost'));
  legend.decideAll('barrier', (symbol) => suggests(symbol, 'barrier'));
  // What is only ever on the edge is a tunnel's mouth.
  legend.decideAll(
    'empty',
    (symbol, cells) =>
      suggests(symbol, 'empty') ||
      suggests(symbol, 'door') ||
      cells.every((cell) => map.isOnEdge(cell) && (cells.length > 1 || !/[PS@]/.test(symbol))),
  );
  // Ghosts with a symbol each stand side by side, whatever their initials suggest.
  legend.decideAll(
    'ghost',
    (symbol, [cell]) =>
      isLone(cell!) &&
      map.fill([cell!], isLone).size > 2 &&
      (symbol !== 'P' || map.beside(cell!).filter(isLone).length > 1),
  );
  legend.decideBest('start', (symbol, cells) => {
    if (!couldBeStart(cells) || !suggests(symbol, 'start')) return 0;
    if (symbol === 'p') return Number(map.distanceFromMiddle(cells[0]!) < CORNER);
    return symbol === 'P' ? 3 : 2;
  });
  legend.decideBest('yummy', rateAsYummy);
  // A pair may have a second pair under another symbol.
  const isOtherPair = (cells: readonly number[]): boolean =>
    legend.countOf('yummy') === 2 && cells.length === 2 && cells.every(hasMirrorImage);
  legend.decideAll(
    'yummy',
    (symbol, cells) =>
      (suggests(symbol, 'yummy') || isOtherPair(cells)) &&
      cells.length > 1 &&
      !cells.some(isCentral) &&
      rateAsYummy(symbol, cells) > 0,
  );
  legend.decideAll(
    'ghost',
    (_, cells) =>
      cells.length <= USUAL_GHOSTS &&
      cells.every((cell) => isCentral(cell) || !corridors.has(cell)) &&
      (cells.length > 2 || map.beside(cells[0]!).some(isLone) || !corridors.has(cells[0]!)),
  );
  legend.decideBest(
    'start',
    (_, cells) => Number(couldBeStart(cells)) / (0.1 + map.distanceFromMiddle(cells[0]!, START_DEPTH)),
  );
  const ghosts = legend.countOf('ghost');
  // An empty house gets ghosts of its own, so what is left outside it is more likely a fruit.
  if (ghosts > 0 || !hasHouse) legend.decideAll('ghost', (_, cells) => ghosts + cells.length <= USUAL_GHOSTS);
  legend.decideAll('dot', (_, cells) => cells.length > FEW && isScattered(cells) && cells.every(isAmongDots));
  legend.decideAll('empty', () => true);
}
