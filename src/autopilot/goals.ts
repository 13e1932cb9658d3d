import type { GameController } from '../engine/game-controller.ts';
import { cellOf, cellsAround } from '../engine/movement.ts';
import { DOT, YUMMY } from '../maze/maze.ts';
import type { Chart } from './chart.ts';
import { feastWorth, WORTH } from './worth.ts';

/** A weak ghost is hunted if the walk to where it is now takes under this share of the fright that is left. */
const HUNTING_SHARE = 0.7;
/** Fright for fewer steps than this is too short to lure ghosts into. */
const FEAST_STEPS = 20;

/** What Pacman is after in one search, and what each thing is worth. */
export interface Goals {
  /** The two cells that the prize lies between, which may be one and the same. Empty if there is none. */
  readonly prizeCells: readonly number[];
  readonly prize: number;
  readonly yummy: number;
  readonly approach: number;
}

/** Charts the way to the first of these that he can reach in time: weak ghosts, a prize, dots, yummies. */
export function chooseGoals(game: GameController, chart: Chart, cell: number, ticksPerStep: number): Goals {
  const { maze, rules, routes, level } = game;
  const { cells, treat, ghosts, frightTicks, ghostsEaten } = game.state;
  const canReach = (targets: readonly number[], ticks: number): boolean => {
    if (targets.length === 0) return false;
    chart.measureFood(cells, routes.pacman, 0, targets);
    return chart.toFood[cell]! * ticksPerStep < ticks;
  };
  const errand = rules.errand?.(game);
  const point = errand?.at ?? treat;
  const prizeCells = point ? cellsAround(maze, point) : [];
  const prey = ghosts.filter(({ status, place }) => status === 'weak' && place === 'maze');
  const preyCells = prey.map((ghost) => cellOf(maze, ghost));
  // Where eaten ghosts come back weak, the hunt would never end.
  const isHunting = ghostsEaten < ghosts.length && canReach(preyCells, frightTicks * HUNTING_SHARE);
  const hasDots = cells.some((byte) => byte & DOT);
  if (!isHunting && !canReach(prizeCells, errand ? Infinity : (treat?.ticksLeft ?? 0)))
    chart.measureFood(cells, routes.pacman, hasDots ? DOT : YUMMY, []);
  const feast = level.frightTicks > FEAST_STEPS * ticksPerStep ? feastWorth(rules, 0, 3) : 0;
  return {
    prizeCells,
    prize: WORTH.prize + (WORTH.treat * (treat?.points ?? 0)) / rules.points.dot,
    yummy: hasDots ? WORTH.yummy - WORTH.wastedFeast * feast : 1,
    approach: isHunting ? WORTH.hunt : WORTH.approach,
  };
}
