// Plots are joined into wall blocks. Corridors run wherever two blocks meet, so none can be a dead end.
import { columnOf, rowOf, type Size } from '../maze.ts';
import { randomBelow, type Seeded } from '../random.ts';
import { shuffled } from './plan.ts';

/** For each plot, row by row, the number of its block. */
export type Blocks = number[];

/** The block of the plots that belong to the outer wall. */
export const OUTSIDE = -1;
export const HOME_BLOCK = -2;

const LONGEST_SIDE = 3;
const TRIES = 8;
/** A plot left by itself looks like an oversight, and long bars side by side like a barcode. */
const PENALTIES = { singlePlot: 3, longBar: 1 } as const;

const plotsOf = (blocks: Blocks, block: number): number[] =>
  [...blocks.keys()].filter((plot) => blocks[plot] === block);

/** A bar, an L, a T or a cross: straight arms from one plot. None of these can enclose a corridor. */
function isAllowedShape(grid: Size, plots: readonly number[]): boolean {
  const columns = plots.map((plot) => columnOf(grid, plot));
  const rows = plots.map((plot) => rowOf(grid, plot));
  return (
    [columns, rows].every((coordinates) => new Set(coordinates).size <= LONGEST_SIDE) &&
    plots.some((_, hub) => plots.every((_, arm) => columns[arm] === columns[hub] || rows[arm] === rows[hub]))
  );
}

function joinAtRandom(source: Seeded, grid: Size, initial: Blocks): Blocks {
  const mirror = (plot: number): number => plot + grid.width - 1 - 2 * columnOf(grid, plot);
  const join = (blocks: Blocks, one: number, other: number): Blocks =>
    blocks.map((block) => (block === blocks[other] ? blocks[one]! : block));
  const pairs = [...initial.keys()]
    .filter((plot) => plot <= mirror(plot))
    .flatMap((plot): [number, number][] => [
      [plot, plot + 1],
      [plot, plot + grid.width],
    ])
    .filter((pair) => pair.every((plot) => initial[plot]! >= 0));
  let blocks = initial;
  for (const [one, other] of shuffled(source, pairs)) {
    const joined = join(join(blocks, one, other), mirror(one), mirror(other));
    const plots = plotsOf(joined, joined[one]!);
    // A block on the middle line has no twin, and may be larger.
    const mostPlots = plots.includes(mirror(one)) ? 5 : 3 + randomBelow(source, 2);
    if (plots.length <= mostPlots && isAllowedShape(grid, plots)) blocks = joined;
  }
  return blocks;
}

function penaltyOf(blocks: Blocks): number {
  let penalty = 0;
  for (const block of new Set(blocks)) {
    const plots = plotsOf(blocks, block);
    const [first, second, third] = plots as [number, number, number];
    if (plots.length === 1) penalty += PENALTIES.singlePlot;
    if (plots.length === LONGEST_SIDE && second - first === third - second) penalty += PENALTIES.longBar;
  }
  return penalty;
}

/** Joins the free plots of `initial` symmetrically. Of a few tries, it keeps the one with the lowest penalty. */
export function joinPlots(source: Seeded, grid: Size, initial: Blocks): Blocks {
  const tries = Array.from({ length: TRIES }, () => joinAtRandom(source, grid, initial));
  const penalties = tries.map(penaltyOf);
  return tries[penalties.indexOf(Math.min(...penalties))]!;
}
