// Which symbols are floor: those that together make the best network of corridors.
import { leaningOf, namesFloor, suggests } from './hints.ts';
import type { Legend } from './legend.ts';
import { improve, networkFinder } from './network.ts';
import { edgeSymbolOf, FEW, type SymbolMap } from './symbol-map.ts';

/** The search begins from each of this many of the commonest symbols. */
const BEGINNINGS = 4;
/** Each symbol that is tried costs a pass over the grid, so a large grid has only its commonest tried. */
const MOST_CELLS_TRIED = 150_000;

export interface Floor {
  readonly symbols: ReadonlySet<string>;
  /** The cells of the best network. */
  readonly cells: ReadonlySet<number>;
  /** Whether they are corridors, and not a blot or an open field. */
  readonly isCorridors: boolean;
}

/** Letters, pieces of box, numbers of each length, and other signs. */
const familyOf = (symbol: string): string =>
  symbol
    .replace(/\d/g, '0')
    .replace(/^\p{L}+$/u, 'a')
    .replace(/^[\u2500-\u25a0|]$/, '|')
    .replace(/^[^0a|]$/u, '+');

/** Of the symbols that seem to be wall, the rare ones that are no pieces of the same set as the rest. */
function strayWalls(map: SymbolMap, walls: readonly string[]): string[] {
  const cellsOf = (symbol: string): readonly number[] => map.cellsOf.get(symbol)!;
  const cellsIn = (symbols: readonly string[]): number =>
    symbols.reduce((sum, symbol) => sum + map.count(symbol), 0);
  const isRare = (symbol: string): boolean =>
    map.count(symbol) <= FEW && familyOf(symbol) !== '|' && symbol !== walls[0];
  // Plain walls have no pieces, unless for the grid's corners.
  if (
    cellsIn(walls.slice(0, 1)) > 0.75 * cellsIn(walls) ||
    cellsIn(walls.slice(0, 2).filter((symbol) => !isRare(symbol))) > 0.9 * cellsIn(walls)
  )
    return walls.filter(
      (symbol) => isRare(symbol) && cellsOf(symbol).every((cell) => map.beside(cell).length > 2),
    );
  const inner = walls.filter(
    (symbol) => isRare(symbol) && !cellsOf(symbol).some((cell) => map.isOnEdge(cell)),
  );
  const families = new Set(walls.filter((symbol) => !inner.includes(symbol)).map(familyOf));
  const touchesWall = (cell: number): boolean =>
    map.beside(cell).some((next) => walls.includes(map.grid.symbols[next]!));
  // One that stands alone is a pillar.
  return inner.filter((symbol) => !families.has(familyOf(symbol)) && cellsOf(symbol).some(touchesWall));
}

/** `given` is what the player has said, which stands. */
export function guessFloor(map: SymbolMap, given: Legend): Floor {
  const { grid, cellsOf } = map;
  const all = [...cellsOf.keys()];
  const edge = edgeSymbolOf(grid);
  const hasDots = all.some((symbol) => suggests(symbol, 'dot'));
  // By shape alone, dots in a wide corridor would be pillars, and an open field a block.
  const isFloor = (symbol: string): boolean =>
    given.has(symbol)
      ? !'#-_'.includes(given.get(symbol)!)
      : symbol !== edge && (suggests(symbol, 'dot') || namesFloor(symbol) || (symbol === ' ' && hasDots));
  const known = all.filter(isFloor);
  const open = all
    .filter((symbol) => !given.has(symbol) && !isFloor(symbol))
    .slice(0, MOST_CELLS_TRIED / grid.symbols.length);
  const find = networkFinder(map);
  const edgeShare = (symbol: string): number =>
    cellsOf.get(symbol)!.filter((cell) => map.isOnEdge(cell)).length / map.count(symbol);
  const inner = open.filter(
    (symbol) =>
      leaningOf(symbol) > 0 || (leaningOf(symbol) === 0 && symbol !== edge && edgeShare(symbol) < 0.1),
  );
  const tries = [inner, ...open.slice(0, BEGINNINGS).map((symbol) => [symbol])].map((beginning) => {
    const symbols = new Set([...known, ...beginning]);
    return { symbols, score: improve(symbols, open, find) };
  });
  const best = tries.reduce((one, other) => (other.score > one.score ? other : one));
  const isCorridors = best.score > grid.symbols.length / 8;
  const found = isCorridors ? best.symbols : new Set([...known, ...inner]);
  const first = isCorridors ? find(found).first : undefined;
  const network = largestPart(map, found, first);
  // The search has no say on what lies deep inside the walls.
  const isBuried = (symbol: string): boolean =>
    open.includes(symbol) &&
    leaningOf(symbol) <= 0 &&
    !cellsOf.get(symbol)!.some((cell) => network.has(cell));
  const walls = all.filter((symbol) => !found.has(symbol) || (isCorridors && isBuried(symbol)));
  const strays = strayWalls(map, walls).filter((symbol) => !given.has(symbol));
  const symbols = new Set([...all.filter((symbol) => !walls.includes(symbol)), ...strays]);
  return { symbols, isCorridors, cells: largestPart(map, symbols, first) };
}

function largestPart(map: SymbolMap, floor: ReadonlySet<string>, from: number | undefined): Set<number> {
  const isFloor = (cell: number): boolean => floor.has(map.grid.symbols[cell]!);
  if (from !== undefined) return map.fill([from], isFloor);
  const seen = new Set<number>();
  let largest = new Set<number>();
  for (const cell of map.grid.symbols.keys()) {
    if (seen.has(cell) || !isFloor(cell)) continue;
    const part = map.fill([cell], isFloor);
    for (const each of part) seen.add(each);
    if (part.size > largest.size) largest = part;
  }
  return largest;
}
