// The yardstick that the games are tuned with. Changing how it plays changes what every game's figures mean.
import type { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { cellAhead, cellOf, cellsAround, isWithin } from '../engine/movement.ts';
import { randomBelow, type Seeded } from '../maze/random.ts';
import { type Actor, type Ghost, seconds } from '../engine/state.ts';
import { bit, type Direction, members, opposite } from '../maze/direction.ts';
import { CELL, FOOD, YUMMY } from '../maze/maze.ts';
import { Chart } from './chart.ts';
import { isATickFrom, mustChoose } from './timing.ts';

const REACTION_TICKS = seconds(0.25);
const SIGHT_CELLS = 6;
/** It misses one turn in this many. */
const TURNS_PER_MISS = 20;

/** Cells that it keeps from where it saw a ghost: when it can, and at a pinch. */
const BERTHS = [2, 1, 0];
/** A way out is safe if it can go this many cells along it before any ghost could. */
const ENOUGH_ROOM = 7;
/** With less fright left than this, it treats a weak ghost as strong. */
const NERVE_TICKS = seconds(1.5);
/** In cells of detour. */
const WORTH = { room: 1000, turningBack: -2.5 } as const;

/** A ghost as it looked at one moment. */
interface Glimpse extends Actor {
  readonly isDanger: boolean;
  readonly isPrey: boolean;
  readonly speed: number;
}

/** Stands in for a person: it reacts late, sees only nearby ghosts, misses turns and knows no ghost's strategy. */
export class CasualPlayer {
  readonly #luck: Seeded;
  /** What it saw in each of the last ticks, oldest first. */
  readonly #glimpses: Glimpse[][] = [];
  #chart: Chart | undefined;
  /** Ticks until it notices that it has missed a turn. */
  #dazedTicks = 0;

  constructor(seed: number) {
    // Not the game's own sequence.
    this.#luck = { random: ~seed };
  }

  /** Call once before every `game.step`. */
  decide(game: GameController): TickInput {
    this.#glimpses.push(look(game));
    if (this.#glimpses.length > REACTION_TICKS + 1) this.#glimpses.shift();
    if (this.#dazedTicks > 0 && --this.#dazedTicks > 0) return NO_INPUT;
    if (!game.isLive) return NO_INPUT;
    const errand = game.rules.errand?.(game);
    if (errand && isATickFrom(game, errand.at)) return errand.input;
    if (!mustChoose(game)) return NO_INPUT;
    const direction = this.#choose(game, this.#glimpses[0]!);
    const { direction: heading } = game.state.pacman;
    const isTurn = direction !== heading && direction !== opposite(heading);
    if (!isTurn || randomBelow(this.#luck, TURNS_PER_MISS) > 0) return { direction, action: false };
    this.#dazedTicks = REACTION_TICKS;
    return NO_INPUT;
  }

  /** Of the ways with most room, the one nearest to something to eat. */
  #choose(game: GameController, ghosts: readonly Glimpse[]): Direction {
    const { maze, state, routes, rules } = game;
    if (this.#chart?.maze !== maze) this.#chart = new Chart(maze);
    const chart = this.#chart;
    const here = cellAhead(maze, state.pacman);
    const prize = rules.errand?.(game)?.at ?? state.treat;
    const goals = ghosts.filter(({ isPrey }) => isPrey).map((prey) => cellOf(maze, prey));
    if (prize) goals.push(...cellsAround(maze, prize));
    // The food on this cell is as good as eaten.
    chart.measureFood(state.cells.with(here, 0), routes.pacman, FOOD, goals);
    const outlooks = BERTHS.map((berth) => {
      const deadlines = new Map<number, number>();
      for (const ghost of ghosts) if (ghost.isDanger) addDeadlines(game, chart, ghost, berth, deadlines);
      return deadlines;
    });

    let best = state.pacman.direction;
    let most = -Infinity;
    for (const way of members(routes.pacman[here]!)) {
      let room = 0;
      for (const deadlines of outlooks) room += roomAlong(game, chart, deadlines, here, way, 1);
      const worth =
        WORTH.room * room -
        chart.toFood[chart.beyond[here * 4 + way]!]! +
        (way === opposite(state.pacman.direction) ? WORTH.turningBack : 0);
      if (worth > most) [best, most] = [way, worth];
    }
    return best;
  }
}

function look(game: GameController): Glimpse[] {
  const { ghosts, pacman, frightTicks } = game.state;
  const isInSight = (ghost: Ghost): boolean =>
    ghost.place === 'maze' && isWithin(game.maze, ghost, pacman, SIGHT_CELLS * CELL);
  return ghosts.filter(isInSight).map((ghost) => {
    const { x, y, direction, carry, rest, status } = ghost;
    const isPrey = status === 'weak' && frightTicks > NERVE_TICKS;
    const isDanger = !isPrey && status !== 'dying' && status !== 'dead';
    return { x, y, direction, carry, rest, isPrey, isDanger, speed: game.ghosts.speedOf(ghost) };
  });
}

/** Notes, for the cells that a ghost could reach by going on, the step by which Pacman must be past them. */
function addDeadlines(
  { maze, routes, level }: GameController,
  { beyond }: Chart,
  ghost: Glimpse,
  berth: number,
  deadlines: Map<number, number>,
): void {
  const stepsPerCell = level.pacmanSpeed / ghost.speed;
  const reached = new Set<number>();
  const queue = [{ cell: cellAhead(maze, ghost), heading: ghost.direction, cells: 0 }];
  deadlines.set(cellOf(maze, ghost), 0);
  for (const { cell, heading, cells } of queue) {
    const step = (cells - berth) * stepsPerCell;
    if (step > ENOUGH_ROOM || reached.has(cell)) continue;
    reached.add(cell);
    deadlines.set(cell, Math.min(step, deadlines.get(cell) ?? step));
    const exits = routes.ghosts[cell]!;
    for (const way of members(exits & ~bit(opposite(heading)) || exits))
      queue.push({ cell: beyond[cell * 4 + way]!, heading: way, cells: cells + 1 });
  }
}

/** How many cells Pacman can go from `from` by `way`, without turning back, before a ghost might be there. */
function roomAlong(
  game: GameController,
  chart: Chart,
  deadlines: ReadonlyMap<number, number>,
  from: number,
  way: Direction,
  step: number,
): number {
  const cell = chart.beyond[from * 4 + way]!;
  const deadline = deadlines.get(cell) ?? Infinity;
  // With no room anywhere, it backs away from the nearer ghost.
  if (deadline < step) return step - 1 + (deadline - step) / 100;
  if (step === ENOUGH_ROOM || game.state.cells[cell]! & YUMMY) return ENOUGH_ROOM;
  const exits = game.routes.pacman[cell]!;
  let most = 0;
  for (const next of members(exits & ~bit(opposite(way)) || exits))
    if (most < ENOUGH_ROOM) most = Math.max(most, roomAlong(game, chart, deadlines, cell, next, step + 1));
  return most;
}
