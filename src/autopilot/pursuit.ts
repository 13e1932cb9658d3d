import type { GameController } from '../engine/game-controller.ts';
import type { Actor, GhostStatus } from '../engine/state.ts';
import { wander } from '../engine/strategies.ts';
import { bit, type Direction, type Directions, members, opposite } from '../maze/direction.ts';
import { CELL, columnOf, rowOf, type Size } from '../maze/maze.ts';
import type { Chart } from './chart.ts';
import { type Forecast, makeForecast, ticksPerStep } from './forecast.ts';
import { type Route, WORLDS } from './route.ts';

/** Moves the ghosts a cell at a time, as their own strategies would if Pacman took a given route. */
export class Pursuit {
  /** For each way out of the route's end, the worlds in which a strong ghost is met there. */
  readonly danger = new Int32Array(4);
  /** For each way out, the weak ghosts that may be met there, and in how many worlds. */
  readonly prey = new Int32Array(4);
  readonly preyCount = new Int32Array(4);
  private readonly game: GameController;
  private readonly chart: Chart;
  private readonly forecast: Forecast;
  private readonly frightSteps: number;

  constructor(game: GameController, chart: Chart) {
    this.game = game;
    this.chart = chart;
    this.forecast = makeForecast(game);
    this.frightSteps = game.level.frightTicks / ticksPerStep(game) - 1;
  }

  /** Puts the ghosts where they are as a route begins. */
  begin(route: Route): void {
    this.forecast.paces.forEach(({ start }, index) => route.ghosts.fill(start, index * WORLDS));
    this.advance(route, 0);
  }

  /** Takes the ghosts through one more step, and notes what Pacman would meet in it. */
  advance(route: Route, step: number): void {
    const { maze, level } = this.game;
    const { copy, paces } = this.forecast;
    const weakPace = level.weakSpeed / level.pacmanSpeed;
    const weakMoves = Math.floor(step * weakPace) - Math.floor((step - 1) * weakPace);
    const isFright = route.yummyStep > 0 && step < route.yummyStep + this.frightSteps;
    place(maze, copy.state.pacman, route.cell, route.heading);
    for (let way = 0; way < 4; way++) this.danger[way] = this.prey[way] = this.preyCount[way] = 0;
    for (let index = 0; index < paces.length; index++) {
      if (route.eaten & (1 << index)) continue;
      const { status, moves } = paces[index]!;
      if (isFright && status[route.yummyStep] !== 'reborn') this.walk(route, step, index, 'weak', weakMoves);
      else this.walk(route, step, index, status[step]!, moves[step]!);
    }
  }

  /** Moves one ghost by `moves` cells in every world. */
  private walk(route: Route, step: number, index: number, status: GhostStatus, moves: number): void {
    const exits = this.game.routes.ghosts;
    const from = (route.before ?? route).ghosts;
    const pace = this.forecast.paces[index]!;
    // It has already chosen how to leave the cell that it is on now.
    const chosen = step <= pace.moves.findIndex(Boolean) ? pace.start : -1;
    for (let world = 0; world < WORLDS; world++) {
      const slot = index * WORLDS + world;
      let cell = from[slot]! >> 2;
      let heading = (from[slot]! & 3) as Direction;
      let met = this.waysTo(route, cell);
      // A ghost that is already upon him blocks the way that it came.
      if (cell === route.cell) met |= bit(opposite(heading));
      for (let move = 0; move < moves && exits[cell]; move++) {
        if (cell * 4 + heading !== chosen) heading = this.steer(index, world, status, cell, heading);
        cell = this.chart.beyond[cell * 4 + heading]!;
        met |= this.waysTo(route, cell);
      }
      route.ghosts[slot] = cell * 4 + heading;
      if (met) this.note(met, status, index, world);
    }
  }

  private steer(
    index: number,
    world: number,
    status: GhostStatus,
    cell: number,
    heading: Direction,
  ): Direction {
    const { maze, routes, rules, state } = this.game;
    const exits = routes.ghosts[cell]! & ~bit(opposite(heading)) || routes.ghosts[cell]!;
    if (members(exits).length === 1) return members(exits)[0]!;
    const { copy, paces } = this.forecast;
    const { strategy, memo } = paces[index]!.ghost;
    const ghost = copy.state.ghosts[index]!;
    place(maze, ghost, cell, heading);
    ghost.strategy = strategy;
    ghost.memo = memo;
    // The same numbers on every route, so that none looks better by luck.
    copy.state.random = (state.tick * 977 + cell * 641 + index * WORLDS + world) & 0xfffffff;
    return (status === 'weak' ? wander : rules.strategies[strategy]!)(copy, ghost, exits);
  }

  /** The ways out of a route's end that lead to `cell`. */
  private waysTo(route: Route, cell: number): Directions {
    const { beyond } = this.chart;
    const at = route.cell * 4;
    return (
      (beyond[at] === cell ? 1 : 0) |
      (beyond[at + 1] === cell ? 2 : 0) |
      (beyond[at + 2] === cell ? 4 : 0) |
      (beyond[at + 3] === cell ? 8 : 0)
    );
  }

  private note(ways: Directions, status: GhostStatus, index: number, world: number): void {
    for (const way of members(ways)) {
      if (status === 'strong') this.danger[way]! |= 1 << world;
      if (status !== 'weak') continue;
      this.prey[way]! |= 1 << index;
      this.preyCount[way]!++;
    }
  }
}

function place(maze: Size, actor: Actor, cell: number, direction: Direction): void {
  actor.x = columnOf(maze, cell) * CELL;
  actor.y = rowOf(maze, cell) * CELL;
  actor.direction = direction;
}
