import type { GameController } from '../engine/game-controller.ts';
import { cellOf } from '../engine/movement.ts';
import {
  type Direction,
  LEFT,
  type MaybeDirection,
  members,
  NO_DIRECTION,
  opposite,
} from '../maze/direction.ts';
import { CELL, DOT, FOOD, type Maze, YUMMY } from '../maze/maze.ts';
import { Chart } from './chart.ts';
import { Forecast, pixelsBetween, ticksPerStep } from './forecast.ts';
import { T } from './tune.ts';

/** The end of a route, and all that happened on the way there. */
class Route {
  before: Route | undefined = undefined;
  cell = 0;
  heading: Direction = LEFT;
  worth = 0.5;
  /** The chance of getting this far. */
  alive = 0.5;
  foodLeft = 0;
  /** The step until which a yummy on the way keeps ghosts harmless. */
  safeUntil = 0;
  /** The weak ghosts met on the way, as in `Forecast.preyBits`. */
  caught = 0;
}

/** Finds the route that is worth most, keeping the best one to each cell and heading at each step. */
export class Planner {
  readonly maze: Maze;
  private readonly chart: Chart;
  private readonly forecast: Forecast;
  /** Used again by every search, which therefore makes no garbage. */
  private readonly routes: Route[] = [];
  private count = 0;
  /** Where in `routes` the best route to each cell and heading is. */
  private readonly places: Int32Array;
  private yummyWorth = 0;
  private treatCell = -1;

  constructor(maze: Maze) {
    this.maze = maze;
    this.chart = new Chart(maze);
    this.forecast = new Forecast(this.chart);
    this.places = new Int32Array(maze.cells.length * 4);
  }

  /** The way to leave `cell`, on which Pacman is or is about to be. */
  choose(game: GameController, cell: number): MaybeDirection {
    const { routes } = this;
    const { pacman, foodLeft } = game.state;
    this.survey(game);
    routes[0] = Object.assign(new Route(), { cell, heading: pacman.direction, worth: 0, alive: 1, foodLeft });
    this.count = 1;
    let first = 0;
    for (let step = 1; step <= T.steps && this.count < T.nodes; step++) {
      const end = this.count;
      const weight = T.patience ** step;
      const fear = T.death * T.fade ** step;
      for (; first < end; first++) {
        const route = routes[first]!;
        for (const exit of members(game.routes.pacman[route.cell]!))
          this.extend(game, route, exit, step, end, weight, fear);
      }
    }
    let best = routes[first];
    if (first === this.count) return NO_DIRECTION;
    for (; first < this.count; first++) if (routes[first]!.worth > best!.worth) best = routes[first];
    while (best!.before !== routes[0]) best = best!.before;
    return best!.heading;
  }

  private survey(game: GameController): void {
    const { maze, chart } = this;
    const { cells, ghosts, pacman, treat, frightTicks } = game.state;
    this.forecast.update(game);
    const hasDots = chart.measureFood(cells, game.routes.pacman, DOT);
    if (!hasDots) chart.measureFood(cells, game.routes.pacman, YUMMY);
    const near = ghosts.filter(
      (ghost) => ghost.status === 'strong' && pixelsBetween(maze, ghost, pacman) < 6 * CELL,
    );
    this.yummyWorth = hasDots ? Math.min(near.length, 5) * T.near - T.yummy - (frightTicks ? 5 : 0) : 3;
    this.treatCell = treat ? cellOf(maze, treat) : -1;
  }

  private extend(
    game: GameController,
    before: Route,
    heading: Direction,
    step: number,
    end: number,
    weight: number,
    fear: number,
  ): void {
    const { chart, forecast, routes, places } = this;
    const { cells } = game.state;
    const cell = chart.beyond[before.cell * 4 + heading]!;
    const at = step * cells.length + cell;
    let { alive, foodLeft, safeUntil, caught } = before;
    let gain = 0;
    let risk = 0;
    if (foodLeft > 0) {
      if (step > safeUntil) risk = Math.min(forecast.danger[at]!, 0.95);
      if (heading === opposite(before.heading)) gain -= T.reverse;
      if ((cells[cell]! & FOOD || cell === this.treatCell) && !passes(before, cell)) {
        if (cell === this.treatCell) gain += T.treat;
        if (cells[cell]! & YUMMY) {
          gain += this.yummyWorth;
          safeUntil = step + Math.floor(game.level.frightTicks / ticksPerStep(game)) - 1;
        }
        if (cells[cell]! & DOT) gain += 1 + T.lone * this.loneliness(game, cell);
        if (cells[cell]! & FOOD && --foodLeft === 0) gain += T.clear;
      }
      if (forecast.preyBits[at]! & ~caught && forecast.prey[at]! > 0.3) {
        gain += T.prey * Math.min(forecast.prey[at]!, 1);
        caught |= forecast.preyBits[at]!;
      }
      if (foodLeft === game.state.foodLeft)
        gain += T.pull * (chart.toFood[before.cell]! - chart.toFood[cell]!);
    }
    const worth = before.worth + alive * ((1 - risk) * gain * weight - risk * fear);
    alive *= 1 - risk;

    const key = cell * 4 + heading;
    const place = places[key]!;
    let route = routes[place]!;
    if (place < end || place >= this.count || route.cell !== cell || route.heading !== heading) {
      places[key] = this.count;
      route = routes[this.count++] ??= new Route();
    } else if (route.worth >= worth) {
      return;
    }
    route.before = before;
    route.cell = cell;
    route.heading = heading;
    route.worth = worth;
    route.alive = alive;
    route.foodLeft = foodLeft;
    route.safeUntil = safeUntil;
    route.caught = caught;
  }

  /** A dot at the end of a trail is worth more, or it would be left behind and cost a trip of its own. */
  private loneliness({ state, routes }: GameController, cell: number): number {
    let lack = 2;
    for (const exit of members(routes.pacman[cell]!))
      if (state.cells[this.chart.beyond[cell * 4 + exit]!]! & FOOD) lack--;
    return Math.max(lack, 0);
  }
}

function passes(route: Route | undefined, cell: number): boolean {
  while (route && route.cell !== cell) route = route.before;
  return route !== undefined;
}
