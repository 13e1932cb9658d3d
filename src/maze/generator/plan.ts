// A maze begins as a street plan: straight streets across and down, with plots between them.
import type { Size } from '../maze.ts';
import { pick, randomBelow, type Seeded } from '../random.ts';

export type MazeSize = 'small' | 'large';

export interface StreetPlan extends Size {
  /** The cell columns and rows along which a corridor may run. */
  readonly columns: readonly number[];
  readonly rows: readonly number[];
  /** The streets above and below the ghosts' home, as indexes into `rows`. */
  readonly homeTop: number;
  readonly homeBottom: number;
}

/** Each layout is the gaps from one street to the next, a digit each. */
const LAYOUTS = {
  small: {
    width: 15,
    height: 15,
    margin: 0,
    across: ['2222222', '2222222', '322223', '232232', '223322'],
    home: '2',
    aboveAndBelow: [
      ['222', '222'],
      ['222', '222'],
      ['23', '223'],
      ['222', '33'],
    ],
  },
  large: {
    width: 28,
    height: 31,
    margin: 1,
    across: ['5333335', '4433344', '3533353', '4335334', '3435343'],
    home: '33',
    aboveAndBelow: [
      ['334', '3333'],
      ['333', '3334'],
    ],
  },
} as const;

export function shuffled<Item>(source: Seeded, items: Iterable<Item>): Item[] {
  const remaining = [...items];
  return [...remaining].flatMap(() => remaining.splice(randomBelow(source, remaining.length), 1));
}

export function chooseStreetPlan(source: Seeded, size: MazeSize): StreetPlan {
  const { width, height, margin, across, home, aboveAndBelow } = LAYOUTS[size];
  const streets = (gaps: string[]): number[] =>
    gaps.reduce<number[]>((found, gap) => [...found, found.at(-1)! + Number(gap)], [margin]);
  const [above, below] = pick<readonly [string, string]>(source, aboveAndBelow);
  return {
    width,
    height,
    columns: streets(pick(source, across).split('')),
    rows: streets([...shuffled(source, above), ...home.split(''), ...shuffled(source, below)]),
    homeTop: above.length,
    homeBottom: above.length + home.length,
  };
}
