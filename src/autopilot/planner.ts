import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import {
  bit,
  type Direction,
  DIRECTIONS,
  type MaybeDirection,
  has,
  members,
  NO_DIRECTION,
  opposite,
} from '../maze/direction.ts';
import { CELL, FOOD, type Maze, YUMMY } from '../maze/maze.ts';
import { NavigationGrid, pixelsBetween } from './navigation-grid.ts';
import { chooseGoals, type Goals } from './goals.ts';
import { measureTraits, type RuleTraits } from './rule-traits.ts';
import { GhostSimulator } from './ghost-simulator.ts';
import { countBits, isPerpendicular, ROLLOUTS, Route } from './route.ts';
import { ghostsWorth, WORTH } from './worth.ts';

/** How many cells ahead it looks. */
export const STEPS = 20;
const BEAM_WIDTH = 12;
/** Further ahead than this, a route turns back only on a yummy or at a dead end. */
const TURNING_BACK_STEPS = 4;
/** A ghost counts as lured within this fraction of the distance that Pacman walks in one fright. */
const LURING_FRACTION = 0.3;

/** Later steps are less certain, so each counts for less than the one before. */
const WEIGHTS = Array.from({ length: STEPS + 1 }, (_, step) => 0.89 ** step);

/** A beam search for the route that is worth most. */
export class Planner {
  readonly grid: NavigationGrid;
  /** For each step, its best routes in order of worth, then a spare. They are reused, so that searches allocate none. */
  readonly #beams: Route[][];
  /** How many routes the step being searched has. */
  #count = 0;
  #traits!: RuleTraits;
  #goals!: Goals;

  constructor(maze: Maze) {
    this.grid = new NavigationGrid(maze);
    this.#beams = Array.from({ length: STEPS + 1 }, () =>
      Array.from({ length: BEAM_WIDTH + 1 }, () => new Route()),
    );
  }

  /** The way to leave `cell`, on which Pacman is or is about to be. It may be a shortcut through a wall. */
  choose(game: GameController, cell: number, steps: number, mayWait: boolean): MaybeDirection {
    const { grid } = this;
    const beams = this.#beams;
    const { pacman, foodLeft, ghostsEaten } = game.state;
    const exits = game.exitMaps.pacman;
    if (exits[cell] === 0) return NO_DIRECTION;
    this.#traits = measureTraits(game);
    const { walkingTicks, chewingTicks } = this.#traits;
    const ticksPerStep = walkingTicks + chewingTicks;
    const ticks = (0.5 + pixelsBetween(game.maze, pacman, pointOf(game.maze, cell)) / CELL) * walkingTicks;
    const simulator = new GhostSimulator(game, grid, this.#traits, ticks + steps * ticksPerStep + 1);
    this.#goals = chooseGoals(game, grid, cell, ticksPerStep, mayWait);
    let firstWays = exits[cell]!;
    for (const way of DIRECTIONS) if (game.rules.shortcut?.(game, cell, way)) firstWays |= bit(way);
    const root = Object.assign(beams[0]![0]!, {
      cell,
      heading: pacman.direction,
      foodLeft,
      ghostsEaten,
      ticks,
    });
    root.stepsToGoal = grid.stepsToGoal[cell]!;
    root.hasPrize = this.#goals.prizeCells.every((around) => around === cell);
    this.#count = 1;
    for (let step = 1; step <= steps; step++) {
      const count = this.#count;
      const beam = beams[step]!;
      this.#count = 0;
      for (let rank = 0; rank < count; rank++) {
        const previous = beams[step - 1]![rank]!;
        let ways =
          step === 1 ? firstWays : previous.shortcutCells ? bit(previous.heading) : exits[previous.cell]!;
        if (step > TURNING_BACK_STEPS && previous.yummyTicks !== previous.ticks)
          ways = ways & ~bit(opposite(previous.heading)) || ways;
        for (const heading of members(ways)) {
          this.#extend(game, simulator, previous, heading, step, beam[this.#count]!);
          this.#insertIntoBeam(beam);
        }
      }
    }
    let best = beams[steps]![0]!;
    while (best.previous !== root) best = best.previous!;
    return best.heading;
  }

  /** Overwrites `route` with `previous` plus one cell, and works out its worth. */
  #extend(
    game: GameController,
    simulator: GhostSimulator,
    previous: Route,
    heading: Direction,
    step: number,
    route: Route,
  ): void {
    route.extendFrom(previous, this.grid.neighbours[previous.cell * 4 + heading]!, heading);
    const isShortcut = step === 1 && !has(game.exitMaps.pacman[previous.cell]!, heading);
    if (isShortcut) route.shortcutCells = game.rules.shortcut!(game, previous.cell, heading) - 1;
    if (route.shortcutCells === 0) route.stepsToGoal = this.grid.stepsToGoal[route.cell]!;
    if (previous.endsLevel) return;

    route.ticks += this.#ticksToWalk(previous, heading);
    let gain = this.#collect(game, previous, route);
    simulator.advance(previous, route);
    gain += this.#eatGhosts(game, simulator, route);
    route.caughtBits |= simulator.caughtBits;
    const risk = countBits(route.caughtBits & ~previous.caughtBits) / ROLLOUTS;
    const alive = 1 - countBits(route.caughtBits) / ROLLOUTS;
    // These count even when all looks lost, so that he runs on and does not turn into a ghost.
    const cost = isShortcut ? WORTH.shortcut : heading === opposite(previous.heading) ? WORTH.turningBack : 0;
    route.worth += (alive * gain + risk * WORTH.death + cost) * WEIGHTS[step]!;
  }

  #ticksToWalk(previous: Route, heading: Direction): number {
    const { walkingTicks, cutsCorners } = this.#traits;
    if (!cutsCorners || !isPerpendicular(heading, previous.heading)) return walkingTicks;
    // A corner saves half a cell, less one tick to react. The first corner may be too near to save all of that.
    const half = walkingTicks / 2;
    return walkingTicks - (previous.previous ? half - 1 : Math.min(previous.ticks - half, half));
  }

  /** Eats the weak ghosts met in a route's last step. Returns their worth, plus that of any lured to a yummy. */
  #eatGhosts({ rules, level }: GameController, simulator: GhostSimulator, route: Route): number {
    let gain = 0;
    if (route.yummyTicks === route.ticks) {
      const cells = (LURING_FRACTION * level.frightTicks) / this.#traits.walkingTicks;
      gain = WORTH.luredGhosts * ghostsWorth(rules, 0, simulator.countNear(route, cells));
    }
    const count = countBits(simulator.preyBits);
    if (count === 0) return gain;
    gain += (ghostsWorth(rules, route.ghostsEaten, count) * simulator.preyChance) / count;
    route.ghostsEaten += count;
    route.eatenBits |= simulator.preyBits;
    return gain;
  }

  /** Collects the food or prize on a route's last cell, and returns its worth. */
  #collect({ state, exitMaps, rules }: GameController, previous: Route, route: Route): number {
    const { neighbours } = this.grid;
    const { cells } = state;
    const { cell } = route;
    let gain = route.hasReachedGoal ? 0 : this.#goals.approach * (previous.stepsToGoal - route.stepsToGoal);
    route.hasReachedGoal ||= route.stepsToGoal === 0;
    if (!previous.hasPrize && this.#crossesPrize(previous.cell, cell)) {
      route.hasPrize = true;
      gain += this.#goals.prize;
    }
    if (!(cells[cell]! & FOOD) || previous.visits(cell)) return gain;
    route.ticks += this.#traits.chewingTicks;
    if (cells[cell]! & (rules.mustEat ?? FOOD) && --route.foodLeft === 0) {
      route.endsLevel = !rules.onFoodGone;
      return gain + WORTH.lastFood;
    }
    if (cells[cell]! & YUMMY) {
      route.yummyTicks = route.ticks;
      route.ghostsEaten = 0;
      return gain + this.#goals.yummy;
    }
    let neighboursWithFood = 0;
    for (const exit of members(exitMaps.pacman[cell]!))
      if (cells[neighbours[cell * 4 + exit]!]! & FOOD) neighboursWithFood++;
    return gain + 1 + WORTH.loneDot * Math.max(2 - neighboursWithFood, 0);
  }

  #crossesPrize(from: number, to: number): boolean {
    const one = this.#goals.prizeCells[0];
    const other = this.#goals.prizeCells[1];
    return (to === one && (from === other || to === other)) || (to === other && from === one);
  }

  /** Sorts the newest route into the beam. Of two with the same cell and heading, only the better stays. */
  #insertIntoBeam(beam: Route[]): void {
    const route = beam[this.#count]!;
    let rank = 0;
    while (beam[rank]!.cell !== route.cell || beam[rank]!.heading !== route.heading) rank++;
    if (rank < this.#count) {
      if (beam[rank]!.worth >= route.worth) return;
      beam[this.#count] = beam[rank]!;
    } else if (this.#count < BEAM_WIDTH) {
      this.#count++;
    }
    for (; rank > 0 && beam[rank - 1]!.worth < route.worth; rank--) beam[rank] = beam[rank - 1]!;
    beam[rank] = route;
  }
}
