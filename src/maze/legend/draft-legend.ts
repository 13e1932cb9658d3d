import { isGhostMark } from '../sketch.ts';
import { type Legend, type Meaning, meaningOf, MEANINGS } from './legend.ts';
import type { SymbolMap } from './symbol-map.ts';

type Judge<Verdict> = (symbol: string, cells: readonly number[]) => Verdict;

/** A legend that is being worked out. A symbol keeps the first meaning that it is given. */
export class DraftLegend {
  readonly marks: Map<string, string>;
  readonly #map: SymbolMap;

  constructor(map: SymbolMap, given: Legend) {
    this.#map = map;
    this.marks = new Map([...given].filter(([symbol]) => map.cellsOf.has(symbol)));
  }

  meaningAt(cell: number): Meaning | undefined {
    const mark = this.marks.get(this.#map.grid.symbols[cell]!);
    return mark === undefined ? undefined : meaningOf(mark);
  }

  symbolsOf(meaning: Meaning): string[] {
    return [...this.marks].filter(([, mark]) => meaningOf(mark) === meaning).map(([symbol]) => symbol);
  }

  countOf(meaning: Meaning): number {
    return this.symbolsOf(meaning).reduce((sum, symbol) => sum + this.#map.count(symbol), 0);
  }

  decideAll(meaning: Meaning, fits: Judge<boolean>): void {
    for (const [symbol] of this.#left().filter((entry) => fits(...entry))) this.#decide(symbol, meaning);
  }

  /** Gives a meaning that no symbol has yet to the one that rates highest above 0. Of two, the commoner wins. */
  decideBest(meaning: Meaning, rate: Judge<number>): void {
    const [best] = this.#left()
      .map(([symbol, cells]) => ({ symbol, rating: rate(symbol, cells) }))
      .sort((one, other) => other.rating - one.rating);
    if (best && best.rating > 0 && this.countOf(meaning) === 0) this.#decide(best.symbol, meaning);
  }

  #left(): [string, readonly number[]][] {
    return [...this.#map.cellsOf].filter(([symbol]) => !this.marks.has(symbol));
  }

  /** A ghost keeps a letter of ours, which says what it is in Craft. */
  #decide(symbol: string, meaning: Meaning): void {
    const keepsLetter = meaning === 'ghost' && symbol.length === 1 && isGhostMark(symbol);
    this.marks.set(symbol, keepsLetter ? symbol : MEANINGS[meaning]);
  }
}
