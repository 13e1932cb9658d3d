import { strategyOf } from '../engine/ghost-walker.ts';
import type { GameController } from '../engine/game-controller.ts';
import { PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import type { Actor, Ghost, GhostStatus } from '../engine/state.ts';
import { bit, type Direction, has, members, opposite } from '../maze/direction.ts';
import { CELL, columnOf, rowOf, type Size } from '../maze/maze.ts';
import { type NavigationGrid, pixelsBetween } from './navigation-grid.ts';
import { type Forecast, makeForecast, OWN_STATE_EVERY_TICKS, touchesNextCell } from './forecast.ts';
import type { RuleTraits } from './rule-traits.ts';
import { countBits, isPerpendicular, ROLLOUTS, type Route } from './route.ts';

const ROLLOUTS_PER_TIMING = ROLLOUTS / 3;
/** A weak ghost counts as eaten if Pacman meets it in this many rollouts. */
const ROLLOUTS_FOR_PREY = 3;

/** Moves the ghosts a cell at a time, as their own strategies would if Pacman took a given route. */
export class GhostSimulator {
  /**
   * The rollouts in which a strong ghost catches Pacman in the last step, one bit each.
   * This and the next two are the results of `advance`. They are fields, so that no step allocates.
   */
  caughtBits = 0;
  /** The weak ghosts that he eats in that step, one bit each. */
  preyBits = 0;
  /** The sum of his chances of meeting each of them. */
  preyChance = 0;
  readonly #game: GameController;
  readonly #grid: NavigationGrid;
  readonly #forecast: Forecast;
  readonly #traits: RuleTraits;
  readonly #touchesNextCell: boolean;
  /** The ticks between which the ghosts are being moved. */
  #from = 0;
  #to = 0;
  /** Whether a ghost has drawn a random number since this was last cleared. */
  #usedRandom = false;

  constructor(game: GameController, grid: NavigationGrid, traits: RuleTraits, ticks: number) {
    this.#game = game;
    this.#grid = grid;
    this.#traits = traits;
    this.#touchesNextCell = touchesNextCell(game);
    this.#forecast = makeForecast(game, ticks);
  }

  /** Moves the ghosts through a route's last step, and records what Pacman meets in it. */
  advance(previous: Route, route: Route): void {
    const { level, state } = this.#game;
    const { copy, timelines, ownStates } = this.#forecast;
    const { yummyTicks } = previous;
    const from = (this.#from = previous.previous ? Math.ceil(previous.ticks) : -1);
    const to = (this.#to = Math.ceil(route.ticks));
    const weakCellsPerTick = level.weakSpeed / PIXEL_PER_TICK / CELL;
    const weakMoves = Math.floor(to * weakCellsPerTick) - Math.floor(from * weakCellsPerTick);
    const isFright = yummyTicks > 0 && to + this.#traits.walkingTicks < yummyTicks + level.frightTicks;
    copy.state.phaseTicks = state.phaseTicks + to;
    copy.state.own = ownStates[Math.floor(previous.ticks / OWN_STATE_EVERY_TICKS)]!;
    this.caughtBits = this.preyBits = this.preyChance = 0;
    for (let index = 0; index < timelines.length; index++) {
      if (route.eatenBits & (1 << index)) continue;
      const { status, moves, knownPositions } = timelines[index]!;
      const atYummy = status[Math.floor(yummyTicks)];
      const isWeakened = isFright && (atYummy === 'strong' || atYummy === 'weak');
      const count =
        isWeakened && from >= knownPositions.length ? weakMoves : moves[to]! - (from < 0 ? 0 : moves[from]!);
      const now = isWeakened ? 'weak' : status[to]!;
      const meetingBits = this.#walk(previous, route, index, now, count);
      if (now === 'strong') this.caughtBits |= meetingBits;
      if (now !== 'weak' || countBits(meetingBits) < ROLLOUTS_FOR_PREY) continue;
      this.preyBits |= 1 << index;
      this.preyChance += countBits(meetingBits) / ROLLOUTS;
    }
  }

  /** How many strong ghosts are within `cells` of a route's end, as they stand after the last `advance`. */
  countNear(route: Route, cells: number): number {
    const { maze } = this.#game;
    const { copy, timelines } = this.#forecast;
    const end = pointOf(maze, route.cell);
    return timelines.filter(
      ({ ghost, status, moves }) =>
        status[this.#to] === 'strong' &&
        moves[this.#to]! > 0 &&
        pixelsBetween(maze, copy.state.ghosts[ghost.id]!, end) <= cells * CELL,
    ).length;
  }

  /** Moves one ghost by `moves` cells in every rollout. Returns the rollouts in which it meets Pacman, one bit each. */
  #walk(previous: Route, route: Route, index: number, status: GhostStatus, moves: number): number {
    const { maze, exitMaps } = this.#game;
    const exits = exitMaps.ghosts;
    const { copy, timelines } = this.#forecast;
    const { neighbours } = this.#grid;
    const { cutsCorners, yummyMemo } = this.#traits;
    const timeline = timelines[index]!;
    const { knownPositions, reversals } = timeline;
    const ghost = copy.state.ghosts[timeline.ghost.id]!;
    const isRoaming = this.#from >= knownPositions.length - 1;
    const lastKnown = knownPositions[Math.min(this.#to, knownPositions.length - 1)]!;
    const first = this.#from < 0 ? 0 : timeline.moves[this.#from]!;
    const yummyBits = previous.yummyTicks === previous.ticks ? yummyMemo : 0;
    // Round a cut corner he arrives early, where a ghost has only just been.
    const isEarly = cutsCorners && isPerpendicular(route.heading, previous.heading);
    let lastStart = 0;
    let lastMemo = 0;
    let end = 0;
    let meets = false;
    let meetingBits = 0;
    ghost.status = status;
    for (let rollout = 0; rollout < ROLLOUTS; rollout++) {
      const slot = index * ROLLOUTS + rollout;
      const start = isRoaming ? previous.ghosts[slot]! : lastKnown;
      const memo = (isRoaming ? previous.memos[slot]! : timeline.memo) | yummyBits;
      // A ghost may choose before Pacman turns, after he turns, or once he is on the next cell.
      // A third of the rollouts assume each.
      const isNewTiming = rollout % ROLLOUTS_PER_TIMING === 0;
      if (isNewTiming) {
        const { cell } = rollout > ROLLOUTS_PER_TIMING ? route : previous;
        moveTo(maze, copy.state.pacman, cell, (rollout > 0 ? route : previous).heading);
      }
      // If no random number was drawn, the same start gives the same result as in the last rollout.
      if (isNewTiming || this.#usedRandom || start !== lastStart || memo !== lastMemo) {
        let cell = start >> 2;
        let heading = (start & 3) as Direction;
        lastStart = start;
        lastMemo = ghost.memo = memo;
        this.#usedRandom = false;
        meets =
          (moves > 0 ? cell === route.cell : this.#threatens(cell, route.cell)) ||
          (isEarly && neighbours[cell * 4 + opposite(heading)] === route.cell) ||
          // A ghost that is already upon him blocks the way that it came.
          (cell === previous.cell && route.heading === opposite(heading));
        for (let move = first; move < first + moves && exits[cell]; move++) {
          if (reversals.includes(move) && has(exits[cell]!, opposite(heading))) {
            heading = opposite(heading);
            ghost.memo = 0;
          } else if (move > 0 || cell * 4 + heading !== lastKnown) {
            // Its exit from its last known position is already chosen, so that move is not steered.
            heading = this.#steer(index, rollout, ghost, cell, heading);
          }
          cell = neighbours[cell * 4 + heading]!;
          meets ||= this.#threatens(cell, route.cell);
        }
        end = cell * 4 + heading;
      }
      route.ghosts[slot] = end;
      route.memos[slot] = ghost.memo;
      if (meets) meetingBits |= 1 << rollout;
    }
    // One ghost may steer by another's position. The last rollout's position is used for all of them.
    moveTo(maze, ghost, end >> 2, (end & 3) as Direction);
    return meetingBits;
  }

  #steer(index: number, rollout: number, ghost: Ghost, cell: number, heading: Direction): Direction {
    const { maze, exitMaps, state } = this.#game;
    const exits = exitMaps.ghosts[cell]! & ~bit(opposite(heading)) || exitMaps.ghosts[cell]!;
    // A ghost with a memo may be choosing a cell early, so its strategy is asked even with one exit.
    if (members(exits).length === 1 && ghost.memo === 0) return members(exits)[0]!;
    const { copy, timelines } = this.#forecast;
    const { strategy } = timelines[index]!.ghost;
    moveTo(maze, ghost, cell, heading);
    ghost.strategy = strategy;
    // The same numbers on every route, so that none looks better by luck.
    const random = (state.tick * 977 + cell * 641 + index * ROLLOUTS + rollout) & 0xfffffff;
    copy.state.random = random;
    const exit = strategyOf(copy, ghost)(copy, ghost, exits);
    this.#usedRandom ||= copy.state.random !== random;
    return exit;
  }

  #threatens(cell: number, target: number): boolean {
    if (cell === target || !this.#touchesNextCell) return cell === target;
    for (const side of members(this.#game.exitMaps.pacman[target]!))
      if (this.#grid.neighbours[target * 4 + side] === cell) return true;
    return false;
  }
}

function moveTo(maze: Size, actor: Actor, cell: number, direction: Direction): void {
  actor.x = columnOf(maze, cell) * CELL;
  actor.y = rowOf(maze, cell) * CELL;
  actor.direction = direction;
}
