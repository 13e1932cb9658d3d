// Scores a set of symbols by how well their cells make a network of corridors.
import { bit, type Direction, DIRECTIONS, DOWN, opposite, RIGHT } from '../direction.ts';
import { leaningOf, suggests } from './hints.ts';
import { FEW, OFF_MAZE, type SymbolMap } from './symbol-map.ts';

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
const MOST_STEPS = 12;

interface Network {
  readonly score: number;
  readonly first: number;
}

/** Rare, and with no hint. As floor, a rare piece of wall would make a loop too, so it must also mend dead ends. */
const isStranger = (map: SymbolMap, symbol: string): boolean =>
  map.count(symbol) <= FEW && leaningOf(symbol) === 0 && !suggests(symbol, 'door');

/** Makes a function that finds the best connected network of some symbols' cells. */
export function networkFinder(map: SymbolMap): (floor: ReadonlySet<string>) => Network {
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
export function improve(
  floor: Set<string>,
  open: readonly string[],
  find: (floor: Set<string>) => Network,
): number {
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
