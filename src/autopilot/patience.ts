// Ends a stand-off, such as one with a ghost that barriers keep among the last dots.
import type { GameController } from '../engine/game-controller.ts';
import { cellOf, cellsAround } from '../engine/movement.ts';
import { seconds } from '../engine/state.ts';
import { type Direction, members } from '../maze/direction.ts';
import { FOOD } from '../maze/maze.ts';
import type { NavigationGrid } from './navigation-grid.ts';

/** After this long a player stops waiting for a better moment, and after this long for a safe one. */
const WEARS_THIN_TICKS = seconds(15);
const RUNS_OUT_TICKS = seconds(40);
/** More than a cell takes to cross in any game. */
const CROSSING_TICKS = seconds(0.3);

/** Counts the time since Pacman last ate, less that for each new cell, as a large maze needs long walks. */
export class Patience {
  readonly #visited = new Set<number>();
  #foodLeft = -1;
  #lives = -1;
  #ticks = 0;
  /** It never falls, so a mind that is made up stays so. */
  #waited = 0;

  get isWearingThin(): boolean {
    return this.#waited > WEARS_THIN_TICKS;
  }

  get hasRunOut(): boolean {
    return this.#waited > RUNS_OUT_TICKS;
  }

  /** Call it in each tick of play. */
  note({ maze, state: { pacman, foodLeft, lives } }: GameController): void {
    if (foodLeft !== this.#foodLeft || lives !== this.#lives) {
      this.#foodLeft = foodLeft;
      this.#lives = lives;
      this.#ticks = this.#waited = 0;
      this.#visited.clear();
    }
    this.#visited.add(cellOf(maze, pacman));
    this.#waited = Math.max(this.#waited, ++this.#ticks - CROSSING_TICKS * this.#visited.size);
  }
}

/** The way from `cell` to what has to be reached next, whatever ghosts are in it. */
export function straightToGoal(game: GameController, grid: NavigationGrid, cell: number): Direction {
  const { maze, state, rules, exitMaps } = game;
  const prize = rules.objective?.(game)?.at ?? (state.foodLeft === 0 ? state.treat : undefined);
  grid.measureDistances(
    state.cells,
    exitMaps.pacman,
    prize ? 0 : (rules.mustEat ?? FOOD),
    prize ? cellsAround(maze, prize) : [],
  );
  const stepsBy = (way: Direction): number => grid.stepsToGoal[grid.neighbours[cell * 4 + way]!]!;
  const ways = members(exitMaps.pacman[cell]!);
  return ways.reduce(
    (best, way) => (stepsBy(way) < stepsBy(best) ? way : best),
    ways[0] ?? state.pacman.direction,
  );
}
