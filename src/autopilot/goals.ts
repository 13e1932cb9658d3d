import type { GameController } from '../engine/game-controller.ts';
import { cellOf, cellsAround } from '../engine/movement.ts';
import { DOT, YUMMY } from '../maze/maze.ts';
import type { NavigationGrid } from './navigation-grid.ts';
import { ghostsWorth, WORTH } from './worth.ts';

/** A weak ghost is hunted if walking to it takes less than this fraction of the remaining fright. */
const HUNTING_FRACTION = 0.7;
/** Luring ghosts to a yummy does not pay if fright lasts fewer steps than this. */
const LEAST_LURING_STEPS = 20;

/** What Pacman is after in one search, and what each thing is worth. */
export interface Goals {
  /** The two cells that the prize lies between, which may be one and the same. Empty if there is none. */
  readonly prizeCells: readonly number[];
  readonly prize: number;
  readonly yummy: number;
  readonly approach: number;
}

/**
 * Aims the grid at the first of these that Pacman can reach in time: weak ghosts, a prize, dots, yummies.
 * Unless he `mayWait`, he does not save a yummy for a better moment.
 */
export function chooseGoals(
  game: GameController,
  grid: NavigationGrid,
  cell: number,
  ticksPerStep: number,
  mayWait: boolean,
): Goals {
  const { maze, rules, exitMaps, level } = game;
  const { cells, treat, ghosts, frightTicks, ghostsEaten } = game.state;
  const canReach = (targets: readonly number[], ticks: number): boolean => {
    if (targets.length === 0) return false;
    grid.measureDistances(cells, exitMaps.pacman, 0, targets);
    return grid.stepsToGoal[cell]! * ticksPerStep < ticks;
  };
  const objective = rules.objective?.(game);
  const point = objective?.at ?? treat;
  const prizeCells = point ? cellsAround(maze, point) : [];
  const prey = ghosts.filter(({ status, place }) => status === 'weak' && place === 'maze');
  const preyCells = prey.map((ghost) => cellOf(maze, ghost));
  // Where eaten ghosts come back weak, the hunt would never end.
  const isHunting = ghostsEaten < ghosts.length && canReach(preyCells, frightTicks * HUNTING_FRACTION);
  const hasDots = cells.some((byte) => byte & DOT);
  if (!isHunting && !canReach(prizeCells, objective ? Infinity : (treat?.ticksLeft ?? 0)))
    grid.measureDistances(cells, exitMaps.pacman, hasDots ? DOT : YUMMY, []);
  const threeGhosts = level.frightTicks > LEAST_LURING_STEPS * ticksPerStep ? ghostsWorth(rules, 0, 3) : 0;
  return {
    prizeCells,
    prize: WORTH.prize + (WORTH.treat * (treat?.points ?? 0)) / rules.points.dot,
    yummy: hasDots && mayWait ? WORTH.yummy - WORTH.wastedYummy * threeGhosts : 1,
    approach: isHunting ? WORTH.hunt : WORTH.approach,
  };
}
