// The three legends of docs/mazes.md, which need no guess.
import { tally } from '../grids/grid.ts';
import { MARKS } from '../sketch.ts';
import type { Legend } from './legend.ts';

const FORMS = [
  { form: 'block drawing', wall: '', symbols: MARKS, marks: MARKS },
  { form: 'Berkeley layout', wall: '%', symbols: '% .oPG1234', marks: '# .oPGGGGG' },
  { form: 'letter grid', wall: 'X', symbols: 'X BOWPGzsbc', marks: '#.o =PGzsbc' },
  { form: 'letter grid', wall: 'X', symbols: 'X BOWPGbopr', marks: '#.o =PGGGGG' },
] as const;

/** With this much floor and no dot, the dots are the floor. With less, they have been left out. */
const LEAST_BARE_FLOOR = 16;
/** More than this many may be the floor of a house. */
const MOST_BEHIND_DOOR = 8;

export interface DocumentedLegend {
  readonly form: string;
  readonly legend: Legend;
}

/** The first that has every one of these symbols. */
export function documentedLegend(used: ReadonlySet<string>): DocumentedLegend | undefined {
  const found = FORMS.find(
    ({ wall, symbols }) =>
      (!wall || used.has(wall)) &&
      [...used].every((symbol) => symbol.length === 1 && symbols.includes(symbol)),
  );
  if (!found) return undefined;
  const { form, symbols, marks } = found;
  return { form, legend: new Map([...used].map((symbol) => [symbol, marks[symbols.indexOf(symbol)]!])) };
}

/** Whether a documented legend makes a maze of these symbols, or they only happen to be the same ones. */
export function makesSense(symbols: readonly string[], edge: string, legend: Legend): boolean {
  const counts = tally(symbols.map((symbol) => legend.get(symbol)!));
  const count = (mark: string): number => counts.get(mark) ?? 0;
  const roundGhosts = legend.get('o') === 'G' ? symbols.filter((symbol) => symbol === 'o').length : 0;
  return (
    count('P') < 2 &&
    (count('#') > 0 || !'=-_'.includes(legend.get(edge)!)) &&
    (count('.') > 0 || count(' ') + count('o') + count('-') + count('_') < LEAST_BARE_FLOOR) &&
    (count('G') <= MOST_BEHIND_DOOR || count('-') === 0 || count('_') > 0) &&
    roundGhosts <= Math.max(4, count('.') / 4)
  );
}
