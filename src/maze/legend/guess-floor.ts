// Which symbols are floor: those that together make the best network of corridors.
import { bit, type Direction, DIRECTIONS, DOWN, opposite, RIGHT } from '../direction.ts';
import { suggests } from './hints.ts';
import type { Legend } from './legend.ts';
import { edgeSymbolOf, OFF_MAZE, type SymbolMap } from './symbol-map.ts';

/** What each adds to the score of a network. A square is four floor cells in a block, which corridors never make. */
const SCORES = {
  cell: 1,
  loop: 2,
  deadEnd: -3,
  square: -2,
  onEdge: -3,
  mouth: 3,
  hint: 0.5,
  stranger: -3.5,
} as const;
/** The search begins from each of this many of the commonest symbols. */
const BEGINNINGS = 4;
const MOST_STEPS = 12;
/** Each symbol that is tried costs a pass over the grid, so a large grid has only its commonest tried. */
const MOST_CELLS_TRIED = 150_000;
/** No more cells than this have a symbol that marks a yummy, a start or a ghost. */
export const FEW = 8;

export interface Floor {
  readonly symbols: ReadonlySet<string>;
  /** The cells of the best network. */
  readonly cells: ReadonlySet<number>;
  /** Whether they are corridors, and not a blot or an open field. */
  readonly isCorridors: boolean;
}

interface Network {
  readonly score: number;
  readonly first: number;
}

const leaningOf = (symbol: string): number =>
  Number(suggests(symbol, 'dot') || suggests(symbol, 'empty')) - Number(suggests(symbol, 'wall'));

/** Rare, and with no hint. As floor, a rare piece of wall would make a loop too, so it must also mend dead ends. */
const isStranger = (map: SymbolMap, symbol: string): boolean =>
  map.count(symbol) <= FEW && leaningOf(symbol) === 0 && !suggests(symbol, 'door');

/** Makes a function that finds the best connected network of some symbols' cells. */
function networkFinder(map: SymbolMap): (floor: ReadonlySet<string>) => Network {
  const { grid, cellsOf, neighbours } = map;
  const { length } = grid.symbols;
  const worths = new Float32Array(length);
  for (const [symbol, cells] of cellsOf) {
    const worth = SCORES.cell + (isStranger(map, symbol) ? SCORES.stranger : SCORES.hint * leaningOf(symbol));
    for (const cell of cells) worths[cell] = worth;
  }
  const [isFloor, isSeen, queue] = [new Uint8Array(length), new Uint8Array(length), new Int32Array(length)];
  const scoreFrom = (first: number): number => {
    let [score, size, joins, squares] = [0, 1, 0, 0];
    queue[0] = first;
    isSeen[first] = 1;
    for (let at = 0; at < size; at++) {
      const cell = queue[at]!;
      let ways = 0;
      let edges = 0;
      let lastWay: Direction = DOWN;
      for (const side of DIRECTIONS) {
        const next = neighbours[cell * 4 + side]!;
        if (next === OFF_MAZE) edges |= bit(side);
        else if (isFloor[next]) {
          ways++;
          lastWay = side;
          if (!isSeen[next]) queue[size++] = next;
          isSeen[next] = 1;
        }
      }
      const [right, below] = [neighbours[cell * 4 + RIGHT]!, neighbours[cell * 4 + DOWN]!];
      if (right > 0 && below > 0 && isFloor[right] && isFloor[below] && isFloor[below + 1]) squares++;
      joins += ways / 2;
      // A tunnel's mouth is on the edge, and leads only inwards.
      const isMouth =
        ways === 1 && edges === bit(opposite(lastWay)) && !suggests(grid.symbols[cell]!, 'wall');
      score +=
        worths[cell]! + (isMouth ? SCORES.mouth : edges ? SCORES.onEdge : ways < 2 ? SCORES.deadEnd : 0);
    }
    return score + SCORES.square * squares + SCORES.loop * (joins - size - squares + 1);
  };
  return (floor) => {
    isFloor.fill(0);
    isSeen.fill(0);
    for (const symbol of floor) for (const cell of cellsOf.get(symbol)!) isFloor[cell] = 1;
    let best = { score: -Infinity, first: 0 };
    for (let first = 0; first < length; first++) {
      const score = isFloor[first] && !isSeen[first] ? scoreFrom(first) : -Infinity;
      if (score > best.score) best = { score, first };
    }
    return best;
  };
}

/** Adds or removes the one symbol that helps the most, for as long as any does. */
function improve(floor: Set<string>, open: readonly string[], find: (floor: Set<string>) => Network): number {
  const toggle = (symbol: string): unknown => floor.delete(symbol) || floor.add(symbol);
  let { score } = find(floor);
  for (let steps = 0; steps < MOST_STEPS; steps++) {
    let best: string | undefined;
    for (const symbol of open) {
      toggle(symbol);
      const tried = find(floor).score;
      toggle(symbol);
      if (tried > score) [best, score] = [symbol, tried];
    }
    if (best === undefined) break;
    toggle(best);
  }
  return score;
}

/** Letters, pieces of box, numbers of each length, and other signs. */
const familyOf = (symbol: string): string =>
  symbol
    .replace(/\d/g, '0')
    .replace(/^\p{L}+$/u, 'a')
    .replace(/^[\u2500-\u25a0|]$/, '|')
    .replace(/^[^0a|]$/u, '+');

/** Of the symbols that seem to be wall, the rare ones inside the maze that are no pieces of the same set as the rest. */
function strayWalls(map: SymbolMap, walls: readonly string[]): string[] {
  const isRare = (symbol: string): boolean =>
    map.count(symbol) <= FEW && !map.cellsOf.get(symbol)!.some((cell) => map.isOnEdge(cell));
  const cells = walls.reduce((sum, symbol) => sum + map.count(symbol), 0);
  const isOfOneSymbol = walls.length > 0 && map.count(walls[0]!) > 0.75 * cells;
  const families = new Set([
    '|',
    ...(isOfOneSymbol ? [] : walls.filter((symbol) => !isRare(symbol)).map(familyOf)),
  ]);
  const isPillar = (symbol: string): boolean =>
    map.cellsOf
      .get(symbol)!
      .every((cell) => map.beside(cell).every((next) => !walls.includes(map.grid.symbols[next]!)));
  return walls
    .slice(1)
    .filter(
      (symbol) => isRare(symbol) && !families.has(familyOf(symbol)) && (isOfOneSymbol || !isPillar(symbol)),
    );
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
      : symbol !== edge && (suggests(symbol, 'dot') || (symbol === ' ' && hasDots));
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
  const symbols = isCorridors ? best.symbols : new Set([...known, ...inner]);

  for (const symbol of strayWalls(
    map,
    all.filter((each) => !symbols.has(each)),
  ))
    if (!given.has(symbol)) symbols.add(symbol);
  return {
    symbols,
    isCorridors,
    cells: largestPart(map, symbols, isCorridors ? find(best.symbols).first : undefined),
  };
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
