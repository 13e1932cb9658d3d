import { strategyOf } from '../engine/ghost-walker.ts';
import type { GameController } from '../engine/game-controller.ts';
import type { Actor, GhostStatus } from '../engine/state.ts';
import { bit, type Direction, type Directions, members, opposite } from '../maze/direction.ts';
import { CELL, columnOf, rowOf, type Size } from '../maze/maze.ts';
import type { Chart } from './chart.ts';
import { type Forecast, hasLongReach, makeForecast, ROAMING } from './forecast.ts';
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
    this.frightSteps = game.level.frightTicks / this.forecast.ticksPerStep - 1;
  }

  /** Takes the ghosts through one more step, and notes what Pacman would meet in it. */
  advance(route: Route, step: number): void {
    const { maze, level, state } = this.game;
    const { copy, paces, ticksPerStep } = this.forecast;
    const weakPace = level.weakSpeed / level.pacmanSpeed;
    const weakMoves = Math.floor(step * weakPace) - Math.floor((step - 1) * weakPace);
    const isFright = route.yummyStep > 0 && step < route.yummyStep + this.frightSteps;
    place(maze, copy.state.pacman, route.cell, route.heading);
    copy.state.phaseTicks = state.phaseTicks + Math.round(step * ticksPerStep);
    this.markWays(route, true);
    for (let way = 0; way < 4; way++) this.danger[way] = this.prey[way] = this.preyCount[way] = 0;
    for (let index = 0; index < paces.length; index++) {
      if (route.eaten & (1 << index)) continue;
      const { status, moves, spots } = paces[index]!;
      const atYummy = status[route.yummyStep];
      const isWeakened = isFright && (atYummy === 'strong' || atYummy === 'weak');
      const isFree = isWeakened && spots[step] === ROAMING;
      this.walk(route, step, index, isWeakened ? 'weak' : status[step]!, isFree ? weakMoves : moves[step]!);
    }
    this.markWays(route, false);
  }

  /** Moves one ghost by `moves` cells in every world. */
  private walk(route: Route, step: number, index: number, status: GhostStatus, moves: number): void {
    const exits = this.game.routes.ghosts;
    const from = (route.before ?? route).ghosts;
    const pace = this.forecast.paces[index]!;
    const { touches, threatens } = this.chart;
    const spot = pace.spots[step]!;
    // It has already chosen how to leave the cell that it is on now.
    const chosen = step <= pace.moves.findIndex(Boolean) ? pace.spots[0] : ROAMING;
    for (let world = 0; world < WORLDS; world++) {
      const slot = index * WORLDS + world;
      const start = spot === ROAMING ? from[slot]! : spot;
      let cell = start >> 2;
      let heading = (start & 3) as Direction;
      let met = moves > 0 ? touches[cell]! : threatens[cell]!;
      // A ghost that is already upon him blocks the way that it came.
      if (cell === route.cell) met |= bit(opposite(heading));
      for (let move = 0; move < moves && exits[cell]; move++) {
        if (cell * 4 + heading !== chosen) heading = this.steer(index, world, status, cell, heading);
        cell = this.chart.beyond[cell * 4 + heading]!;
        met |= threatens[cell]!;
      }
      route.ghosts[slot] = cell * 4 + heading;
      if (met) this.note(met, status, index, world);
    }
    // One ghost may steer by where another is. The first world has to stand for them all.
    const end = route.ghosts[index * WORLDS]!;
    place(this.game.maze, this.forecast.copy.state.ghosts[pace.ghost.id]!, end >> 2, (end & 3) as Direction);
  }

  private steer(
    index: number,
    world: number,
    status: GhostStatus,
    cell: number,
    heading: Direction,
  ): Direction {
    const { maze, routes, state } = this.game;
    const exits = routes.ghosts[cell]! & ~bit(opposite(heading)) || routes.ghosts[cell]!;
    if (members(exits).length === 1) return members(exits)[0]!;
    const { copy, paces } = this.forecast;
    const { id, strategy, memo } = paces[index]!.ghost;
    const ghost = copy.state.ghosts[id]!;
    place(maze, ghost, cell, heading);
    ghost.strategy = strategy;
    ghost.memo = memo;
    ghost.status = status;
    // The same numbers on every route, so that none looks better by luck.
    copy.state.random = (state.tick * 977 + cell * 641 + index * WORLDS + world) & 0xfffffff;
    return strategyOf(copy, ghost)(copy, ghost, exits);
  }

  /** Fills in, or wipes, the chart's marks around a route's end. */
  private markWays(route: Route, isOn: boolean): void {
    const { beyond, touches, threatens } = this.chart;
    const exits = this.game.routes.pacman;
    const mark = (marks: Uint8Array, cell: number, way: Direction): void => {
      marks[cell] = isOn ? marks[cell]! | bit(way) : 0;
    };
    for (const way of members(exits[route.cell]!)) {
      const next = beyond[route.cell * 4 + way]!;
      mark(touches, next, way);
      mark(threatens, next, way);
      if (!hasLongReach(this.game)) continue;
      for (const side of members(exits[next]!)) mark(threatens, beyond[next * 4 + side]!, way);
    }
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
