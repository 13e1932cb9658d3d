import { strategyOf } from '../engine/ghost-walker.ts';
import type { GameController } from '../engine/game-controller.ts';
import { PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import type { Actor, Ghost, GhostStatus } from '../engine/state.ts';
import { bit, type Direction, has, members, opposite } from '../maze/direction.ts';
import { CELL, columnOf, rowOf, type Size } from '../maze/maze.ts';
import { type Chart, pixelsBetween } from './chart.ts';
import { type Forecast, hasLongReach, makeForecast, OWN_TICKS } from './forecast.ts';
import type { Habits } from './habits.ts';
import { countBits, isAcross, type Route, WORLDS } from './route.ts';

const WORLDS_PER_MOMENT = WORLDS / 3;
/** Pacman counts on eating a weak ghost that he meets in this many worlds. */
const WORLDS_FOR_PREY = 3;

/** Moves the ghosts a cell at a time, as their own strategies would if Pacman took a given route. */
export class Pursuit {
  /** The worlds in which a strong ghost is met in the last step, one bit each. */
  danger = 0;
  /** The weak ghosts that he may count on meeting in it, one bit each. */
  prey = 0;
  /** How likely they are to be met, added up. */
  preyChance = 0;
  readonly #game: GameController;
  readonly #chart: Chart;
  readonly #forecast: Forecast;
  readonly #habits: Habits;
  readonly #hasLongReach: boolean;
  /** The ticks between which the ghosts are being moved. */
  #from = 0;
  #to = 0;
  /** Whether a ghost has drawn a random number since this was last cleared. */
  #hasGambled = false;

  constructor(game: GameController, chart: Chart, habits: Habits, ticks: number) {
    this.#game = game;
    this.#chart = chart;
    this.#habits = habits;
    this.#hasLongReach = hasLongReach(game);
    this.#forecast = makeForecast(game, ticks);
  }

  /** Takes the ghosts through a route's last step, and notes what Pacman would meet in it. */
  advance(before: Route, route: Route): void {
    const { level, state } = this.#game;
    const { copy, paces, owns } = this.#forecast;
    const { yummyTicks } = before;
    const from = (this.#from = before.before ? Math.ceil(before.ticks) : -1);
    const to = (this.#to = Math.ceil(route.ticks));
    const weakPace = level.weakSpeed / PIXEL_PER_TICK / CELL;
    const weakMoves = Math.floor(to * weakPace) - Math.floor(from * weakPace);
    const isFright = yummyTicks > 0 && to + this.#habits.walkingTicks < yummyTicks + level.frightTicks;
    copy.state.phaseTicks = state.phaseTicks + to;
    copy.state.own = owns[Math.floor(before.ticks / OWN_TICKS)]!;
    this.danger = this.prey = this.preyChance = 0;
    for (let index = 0; index < paces.length; index++) {
      if (route.eaten & (1 << index)) continue;
      const { status, moves, spots } = paces[index]!;
      const atYummy = status[Math.floor(yummyTicks)];
      const isWeakened = isFright && (atYummy === 'strong' || atYummy === 'weak');
      const count =
        isWeakened && from >= spots.length ? weakMoves : moves[to]! - (from < 0 ? 0 : moves[from]!);
      const now = isWeakened ? 'weak' : status[to]!;
      const worlds = this.#walk(before, route, index, now, count);
      if (now === 'strong') this.danger |= worlds;
      if (now !== 'weak' || countBits(worlds) < WORLDS_FOR_PREY) continue;
      this.prey |= 1 << index;
      this.preyChance += countBits(worlds) / WORLDS;
    }
  }

  /** How many strong ghosts are within `cells` of a route's end, as they stand after the last `advance`. */
  countNear(route: Route, cells: number): number {
    const { maze } = this.#game;
    const { copy, paces } = this.#forecast;
    const end = pointOf(maze, route.cell);
    return paces.filter(
      ({ ghost, status, moves }) =>
        status[this.#to] === 'strong' &&
        moves[this.#to]! > 0 &&
        pixelsBetween(maze, copy.state.ghosts[ghost.id]!, end) <= cells * CELL,
    ).length;
  }

  /** Moves one ghost by `moves` cells in every world. Returns the worlds in which it meets Pacman. */
  #walk(before: Route, route: Route, index: number, status: GhostStatus, moves: number): number {
    const { maze, routes } = this.#game;
    const exits = routes.ghosts;
    const { copy, paces } = this.#forecast;
    const { beyond } = this.#chart;
    const { cutsCorners, yummyMemo } = this.#habits;
    const pace = paces[index]!;
    const { spots, reversals } = pace;
    const ghost = copy.state.ghosts[pace.ghost.id]!;
    const isRoaming = this.#from >= spots.length - 1;
    const spot = spots[Math.min(this.#to, spots.length - 1)]!;
    const first = this.#from < 0 ? 0 : pace.moves[this.#from]!;
    const news = before.yummyTicks === before.ticks ? yummyMemo : 0;
    // Round a cut corner he arrives early, where a ghost has only just been.
    const isEarly = cutsCorners && isAcross(route.heading, before.heading);
    let lastStart = 0;
    let lastMemo = 0;
    let end = 0;
    let meets = false;
    let worlds = 0;
    ghost.status = status;
    for (let world = 0; world < WORLDS; world++) {
      const slot = index * WORLDS + world;
      const start = isRoaming ? before.ghosts[slot]! : spot;
      const memo = (isRoaming ? before.memos[slot]! : pace.memo) | news;
      // A ghost may choose before Pacman turns, after it or once he is on the next cell. Some worlds go by each.
      const isNewMoment = world % WORLDS_PER_MOMENT === 0;
      if (isNewMoment) {
        const { cell } = world > WORLDS_PER_MOMENT ? route : before;
        place(maze, copy.state.pacman, cell, (world > 0 ? route : before).heading);
      }
      // Without chance, what begins as in the last world ends as it did there.
      if (isNewMoment || this.#hasGambled || start !== lastStart || memo !== lastMemo) {
        let cell = start >> 2;
        let heading = (start & 3) as Direction;
        lastStart = start;
        lastMemo = ghost.memo = memo;
        this.#hasGambled = false;
        meets =
          (moves > 0 ? cell === route.cell : this.#threatens(cell, route.cell)) ||
          (isEarly && beyond[cell * 4 + opposite(heading)] === route.cell) ||
          // A ghost that is already upon him blocks the way that it came.
          (cell === before.cell && route.heading === opposite(heading));
        for (let move = first; move < first + moves && exits[cell]; move++) {
          if (reversals.includes(move) && has(exits[cell]!, opposite(heading))) {
            heading = opposite(heading);
            ghost.memo = 0;
          } else if (move > 0 || cell * 4 + heading !== spot) {
            // How it leaves its spot has been chosen already.
            heading = this.#steer(index, world, ghost, cell, heading);
          }
          cell = beyond[cell * 4 + heading]!;
          meets ||= this.#threatens(cell, route.cell);
        }
        end = cell * 4 + heading;
      }
      route.ghosts[slot] = end;
      route.memos[slot] = ghost.memo;
      if (meets) worlds |= 1 << world;
    }
    // One ghost may steer by where another is. The last world has to stand for them all.
    place(maze, ghost, end >> 2, (end & 3) as Direction);
    return worlds;
  }

  #steer(index: number, world: number, ghost: Ghost, cell: number, heading: Direction): Direction {
    const { maze, routes, state } = this.#game;
    const exits = routes.ghosts[cell]! & ~bit(opposite(heading)) || routes.ghosts[cell]!;
    // One that remembers something may be choosing its way ahead of time.
    if (members(exits).length === 1 && ghost.memo === 0) return members(exits)[0]!;
    const { copy, paces } = this.#forecast;
    const { strategy } = paces[index]!.ghost;
    place(maze, ghost, cell, heading);
    ghost.strategy = strategy;
    // The same numbers on every route, so that none looks better by luck.
    const random = (state.tick * 977 + cell * 641 + index * WORLDS + world) & 0xfffffff;
    copy.state.random = random;
    const exit = strategyOf(copy, ghost)(copy, ghost, exits);
    this.#hasGambled ||= copy.state.random !== random;
    return exit;
  }

  #threatens(cell: number, target: number): boolean {
    if (cell === target || !this.#hasLongReach) return cell === target;
    for (const side of members(this.#game.routes.pacman[target]!))
      if (this.#chart.beyond[target * 4 + side] === cell) return true;
    return false;
  }
}

function place(maze: Size, actor: Actor, cell: number, direction: Direction): void {
  actor.x = columnOf(maze, cell) * CELL;
  actor.y = rowOf(maze, cell) * CELL;
  actor.direction = direction;
}
