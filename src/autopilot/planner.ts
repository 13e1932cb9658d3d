import type { GameController } from '../engine/game-controller.ts';
import { cellsAround } from '../engine/movement.ts';
import { type Direction, type MaybeDirection, members, NO_DIRECTION, opposite } from '../maze/direction.ts';
import { DOT, FOOD, type Maze, YUMMY } from '../maze/maze.ts';
import { Chart } from './chart.ts';
import { STEPS } from './forecast.ts';
import { Pursuit } from './pursuit.ts';
import { Route, WORLDS } from './route.ts';

const BEAM_WIDTH = 14;

/** What things are worth, in dots. */
const WORTH = {
  /** Extra for a dot at the end of a trail, and twice for one alone: left behind, it costs a trip. */
  loneDot: 3,
  /** For each cell nearer to food, until a route finds some. */
  approach: 4,
  /** A yummy is a way out of trouble, so spending one while dots remain must buy something. */
  yummy: -12,
  /** For each dot's worth of points that a ghost scores. */
  prey: 0.4,
  /** The point of an errand or, with none, the treat. */
  prize: 30,
  lastFood: 40,
  /** This is what keeps Pacman from dithering. */
  turningBack: -2,
  death: -500,
} as const;

/** What is further off is less sure, and counts for less by this factor with each step. */
const WEIGHTS = Array.from({ length: STEPS + 1 }, (_, step) => 0.89 ** step);

/** A beam search for the route that is worth most. */
export class Planner {
  readonly maze: Maze;
  private readonly chart: Chart;
  /** For each step, its best routes in order of worth, then a spare. Every search uses the same ones again. */
  private readonly beams: Route[][];
  /** How many routes the step being searched has. */
  private count = 0;
  private hasDots = true;
  /** The two cells that the prize lies between, which may be one and the same. */
  private prizeCells: number[] = [];

  constructor(maze: Maze) {
    this.maze = maze;
    this.chart = new Chart(maze);
    this.beams = Array.from({ length: STEPS + 1 }, () =>
      Array.from({ length: BEAM_WIDTH + 1 }, () => new Route()),
    );
  }

  /** The way to leave `cell`, on which Pacman is or is about to be. */
  choose(game: GameController, cell: number): MaybeDirection {
    const { chart, beams } = this;
    const { cells, pacman, foodLeft, treat } = game.state;
    const exits = game.routes.pacman;
    if (exits[cell] === 0) return NO_DIRECTION;
    this.hasDots = cells.some((byte) => byte & DOT);
    const prize = game.rules.errand?.(game)?.at ?? treat;
    this.prizeCells = prize ? cellsAround(this.maze, prize) : [];
    chart.measureFood(cells, exits, this.hasDots ? DOT : YUMMY, this.prizeCells);
    const pursuit = new Pursuit(game, chart);
    const root = Object.assign(beams[0]![0]!, { cell, heading: pacman.direction, foodLeft });
    root.hasPrize = this.prizeCells.every((around) => around === cell);
    pursuit.advance(root, 0);
    this.count = 1;
    for (let step = 1; step <= STEPS; step++) {
      const { count } = this;
      const beam = beams[step]!;
      this.count = 0;
      for (let rank = 0; rank < count; rank++) {
        const before = beams[step - 1]![rank]!;
        pursuit.advance(before, step);
        for (const heading of members(exits[before.cell]!)) {
          this.extend(game, pursuit, before, heading, step, beam[this.count]!);
          this.admit(beam);
        }
      }
    }
    let best = beams[STEPS]![0]!;
    while (best.before !== root) best = best.before!;
    return best.heading;
  }

  /** Makes `route` the one that goes a cell further than `before`. */
  private extend(
    game: GameController,
    pursuit: Pursuit,
    before: Route,
    heading: Direction,
    step: number,
    route: Route,
  ): void {
    route.before = before;
    route.cell = this.chart.beyond[before.cell * 4 + heading]!;
    route.heading = heading;
    route.worth = before.worth;
    route.foodLeft = before.foodLeft;
    route.isFed = before.isFed;
    route.hasPrize = before.hasPrize;
    route.isDone = before.isDone;
    route.yummyStep = before.yummyStep;
    route.lost = before.lost;
    route.eaten = before.eaten;
    if (before.isDone) return;

    route.lost |= pursuit.danger[heading]!;
    let gain = this.collect(game, before, route, step);
    if (heading === opposite(before.heading)) gain += WORTH.turningBack;
    if (pursuit.preyCount[heading]! * 2 >= WORLDS) {
      const { dot, ghosts } = game.rules.points;
      gain += (WORTH.prey * (ghosts[0]! / dot) * pursuit.preyCount[heading]!) / WORLDS;
      route.eaten |= pursuit.prey[heading]!;
    }
    const risk = countBits(route.lost & ~before.lost) / WORLDS;
    const alive = 1 - countBits(route.lost) / WORLDS;
    route.worth += (alive * gain + risk * WORTH.death) * WEIGHTS[step]!;
  }

  /** Takes what lies on a route's last cell, and says what that is worth. */
  private collect(
    { state, routes, rules }: GameController,
    before: Route,
    route: Route,
    step: number,
  ): number {
    const { toFood, beyond } = this.chart;
    const { cells } = state;
    const { cell } = route;
    let gain = route.isFed ? 0 : WORTH.approach * (toFood[before.cell]! - toFood[cell]!);
    route.isFed ||= toFood[cell] === 0;
    if (!before.hasPrize && this.crossesPrize(before.cell, cell)) {
      route.hasPrize = true;
      gain += WORTH.prize;
    }
    if (!(cells[cell]! & FOOD) || before.passes(cell)) return gain;
    if (cells[cell]! & (rules.mustEat ?? FOOD) && --route.foodLeft === 0) {
      route.isDone = !rules.onFoodGone;
      return gain + WORTH.lastFood;
    }
    if (cells[cell]! & YUMMY) {
      route.yummyStep = step;
      return gain + (this.hasDots ? WORTH.yummy : 1);
    }
    let company = 0;
    for (const exit of members(routes.pacman[cell]!)) if (cells[beyond[cell * 4 + exit]!]! & FOOD) company++;
    return gain + 1 + WORTH.loneDot * Math.max(2 - company, 0);
  }

  private crossesPrize(from: number, to: number): boolean {
    const one = this.prizeCells[0];
    const other = this.prizeCells[1];
    return (to === one && (from === other || to === other)) || (to === other && from === one);
  }

  /** Sorts the newest route into the beam. Of two that end alike, only the better stays. */
  private admit(beam: Route[]): void {
    const route = beam[this.count]!;
    let rank = 0;
    while (beam[rank]!.cell !== route.cell || beam[rank]!.heading !== route.heading) rank++;
    if (rank < this.count) {
      if (beam[rank]!.worth >= route.worth) return;
      beam[this.count] = beam[rank]!;
    } else if (this.count < BEAM_WIDTH) {
      this.count++;
    }
    for (; rank > 0 && beam[rank - 1]!.worth < route.worth; rank--) beam[rank] = beam[rank - 1]!;
    beam[rank] = route;
  }
}

function countBits(bits: number): number {
  return bits && 1 + countBits(bits & (bits - 1));
}
