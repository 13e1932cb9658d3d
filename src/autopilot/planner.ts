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
import { Chart, pixelsBetween } from './chart.ts';
import { chooseGoals, type Goals } from './goals.ts';
import { type Habits, learnHabits } from './habits.ts';
import { Pursuit } from './pursuit.ts';
import { countBits, isAcross, Route, WORLDS } from './route.ts';
import { feastWorth, WORTH } from './worth.ts';

/** How many cells ahead it looks. */
export const STEPS = 20;
const BEAM_WIDTH = 12;
/** Further ahead than this, a route turns back only on a yummy or at a dead end. */
const TURNING_BACK_STEPS = 4;
/** A ghost is lured if it is within this share of the cells that Pacman can walk in one fright. */
const LURING_SHARE = 0.3;

/** What is further off is less sure, and counts for less by this factor with each step. */
const WEIGHTS = Array.from({ length: STEPS + 1 }, (_, step) => 0.89 ** step);

/** A beam search for the route that is worth most. */
export class Planner {
  readonly chart: Chart;
  /** For each step, its best routes in order of worth, then a spare. Every search uses the same ones again. */
  readonly #beams: Route[][];
  /** How many routes the step being searched has. */
  #count = 0;
  #habits!: Habits;
  #goals!: Goals;

  constructor(maze: Maze) {
    this.chart = new Chart(maze);
    this.#beams = Array.from({ length: STEPS + 1 }, () =>
      Array.from({ length: BEAM_WIDTH + 1 }, () => new Route()),
    );
  }

  /** The way to leave `cell`, on which Pacman is or is about to be. It may be a shortcut through a wall. */
  choose(game: GameController, cell: number, steps: number): MaybeDirection {
    const { chart } = this;
    const beams = this.#beams;
    const { pacman, foodLeft, ghostsEaten: feast } = game.state;
    const exits = game.routes.pacman;
    if (exits[cell] === 0) return NO_DIRECTION;
    this.#habits = learnHabits(game);
    const { walkingTicks, chewingTicks } = this.#habits;
    const ticksPerStep = walkingTicks + chewingTicks;
    const ticks = (0.5 + pixelsBetween(game.maze, pacman, pointOf(game.maze, cell)) / CELL) * walkingTicks;
    const pursuit = new Pursuit(game, chart, this.#habits, ticks + steps * ticksPerStep + 1);
    this.#goals = chooseGoals(game, chart, cell, ticksPerStep);
    let firstWays = exits[cell]!;
    for (const way of DIRECTIONS) if (game.rules.shortcut?.(game, cell, way)) firstWays |= bit(way);
    const root = Object.assign(beams[0]![0]!, { cell, heading: pacman.direction, foodLeft, feast, ticks });
    root.toFood = chart.toFood[cell]!;
    root.hasPrize = this.#goals.prizeCells.every((around) => around === cell);
    this.#count = 1;
    for (let step = 1; step <= steps; step++) {
      const count = this.#count;
      const beam = beams[step]!;
      this.#count = 0;
      for (let rank = 0; rank < count; rank++) {
        const before = beams[step - 1]![rank]!;
        let ways = step === 1 ? firstWays : before.glide ? bit(before.heading) : exits[before.cell]!;
        if (step > TURNING_BACK_STEPS && before.yummyTicks !== before.ticks)
          ways = ways & ~bit(opposite(before.heading)) || ways;
        for (const heading of members(ways)) {
          this.#extend(game, pursuit, before, heading, step, beam[this.#count]!);
          this.#admit(beam);
        }
      }
    }
    let best = beams[steps]![0]!;
    while (best.before !== root) best = best.before!;
    return best.heading;
  }

  /** Makes `route` the one that goes a cell further than `before`. */
  #extend(
    game: GameController,
    pursuit: Pursuit,
    before: Route,
    heading: Direction,
    step: number,
    route: Route,
  ): void {
    route.follow(before, this.chart.beyond[before.cell * 4 + heading]!, heading);
    const isShortcut = step === 1 && !has(game.routes.pacman[before.cell]!, heading);
    if (isShortcut) route.glide = game.rules.shortcut!(game, before.cell, heading) - 1;
    if (route.glide === 0) route.toFood = this.chart.toFood[route.cell]!;
    if (before.isDone) return;

    route.ticks += this.#ticksToWalk(before, heading);
    let gain = this.#collect(game, before, route);
    pursuit.advance(before, route);
    gain += this.#feed(game, pursuit, route);
    route.lost |= pursuit.danger;
    const risk = countBits(route.lost & ~before.lost) / WORLDS;
    const alive = 1 - countBits(route.lost) / WORLDS;
    // These count even when all looks lost, so that he runs on and does not turn into a ghost.
    const cost = isShortcut ? WORTH.shortcut : heading === opposite(before.heading) ? WORTH.turningBack : 0;
    route.worth += (alive * gain + risk * WORTH.death + cost) * WEIGHTS[step]!;
  }

  #ticksToWalk(before: Route, heading: Direction): number {
    const { walkingTicks, cutsCorners } = this.#habits;
    if (!cutsCorners || !isAcross(heading, before.heading)) return walkingTicks;
    // A corner saves half a cell, less the tick that he takes to see it. The first may be too near for that.
    const half = walkingTicks / 2;
    return walkingTicks - (before.before ? half - 1 : Math.min(before.ticks - half, half));
  }

  /** Eats the weak ghosts met in a route's last step. Says what they are worth, with any lured to a yummy there. */
  #feed({ rules, level }: GameController, pursuit: Pursuit, route: Route): number {
    let gain = 0;
    if (route.yummyTicks === route.ticks) {
      const cells = (LURING_SHARE * level.frightTicks) / this.#habits.walkingTicks;
      gain = WORTH.luredFeast * feastWorth(rules, 0, pursuit.countNear(route, cells));
    }
    const count = countBits(pursuit.prey);
    if (count === 0) return gain;
    gain += (feastWorth(rules, route.feast, count) * pursuit.preyChance) / count;
    route.feast += count;
    route.eaten |= pursuit.prey;
    return gain;
  }

  /** Takes what lies on a route's last cell, and says what that is worth. */
  #collect({ state, routes, rules }: GameController, before: Route, route: Route): number {
    const { beyond } = this.chart;
    const { cells } = state;
    const { cell } = route;
    let gain = route.isFed ? 0 : this.#goals.approach * (before.toFood - route.toFood);
    route.isFed ||= route.toFood === 0;
    if (!before.hasPrize && this.#crossesPrize(before.cell, cell)) {
      route.hasPrize = true;
      gain += this.#goals.prize;
    }
    if (!(cells[cell]! & FOOD) || before.passes(cell)) return gain;
    route.ticks += this.#habits.chewingTicks;
    if (cells[cell]! & (rules.mustEat ?? FOOD) && --route.foodLeft === 0) {
      route.isDone = !rules.onFoodGone;
      return gain + WORTH.lastFood;
    }
    if (cells[cell]! & YUMMY) {
      route.yummyTicks = route.ticks;
      route.feast = 0;
      return gain + this.#goals.yummy;
    }
    let company = 0;
    for (const exit of members(routes.pacman[cell]!)) if (cells[beyond[cell * 4 + exit]!]! & FOOD) company++;
    return gain + 1 + WORTH.loneDot * Math.max(2 - company, 0);
  }

  #crossesPrize(from: number, to: number): boolean {
    const one = this.#goals.prizeCells[0];
    const other = this.#goals.prizeCells[1];
    return (to === one && (from === other || to === other)) || (to === other && from === one);
  }

  /** Sorts the newest route into the beam. Of two that end alike, only the better stays. */
  #admit(beam: Route[]): void {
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
