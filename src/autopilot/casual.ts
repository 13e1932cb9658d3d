// The games' difficulty is tuned against this player. Changing it voids the figures in docs/autopilot.md.
import type { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { cellAhead, cellOf, cellsAround, isWithin } from '../engine/movement.ts';
import { randomBelow, type Seeded } from '../maze/random.ts';
import { type Actor, type Ghost, seconds } from '../engine/state.ts';
import { bit, type Direction, members, opposite } from '../maze/direction.ts';
import { CELL, FOOD, YUMMY } from '../maze/maze.ts';
import { NavigationGrid } from './navigation-grid.ts';
import { Patience, straightToGoal } from './patience.ts';
import { isWithinOneTickOf, mustChoose } from './timing.ts';

const REACTION_TICKS = seconds(0.25);
const SIGHT_CELLS = 6;
/** It misses one turn in this many. */
const TURNS_PER_MISS = 20;

/** How many cells it keeps from a ghost, from the preferred margin down to none. */
const SAFETY_MARGINS = [2, 1, 0];
/** A way out is safe if it can go this many cells along it before any ghost could. */
const ENOUGH_ROOM = 7;
/** With less fright left than this, it treats a weak ghost as strong. */
const LEAST_CHASE_TICKS = seconds(1.5);
/** In cells of detour. */
const WORTH = { room: 1000, turningBack: -2.5 } as const;

/** A ghost as it looked at one moment. */
interface SeenGhost extends Actor {
  readonly isDanger: boolean;
  readonly isPrey: boolean;
  readonly speed: number;
}

/** Stands in for a person: it reacts late, sees only nearby ghosts, misses turns and knows no ghost's strategy. */
export class CasualPlayer {
  readonly #source: Seeded;
  /** What it saw in each of the last ticks, oldest first. */
  readonly #history: SeenGhost[][] = [];
  readonly #patience = new Patience();
  #grid: NavigationGrid | undefined;
  /** Ticks until it notices that it has missed a turn. */
  #missedTurnTicks = 0;

  constructor(seed: number) {
    // Not the game's own sequence.
    this.#source = { random: ~seed };
  }

  /** Call once before every `game.step`. */
  decide(game: GameController): TickInput {
    this.#history.push(visibleGhosts(game));
    if (this.#history.length > REACTION_TICKS + 1) this.#history.shift();
    if (this.#missedTurnTicks > 0 && --this.#missedTurnTicks > 0) return NO_INPUT;
    if (!game.isLive) return NO_INPUT;
    this.#patience.note(game);
    const objective = game.rules.objective?.(game);
    if (objective && isWithinOneTickOf(game, objective.at)) return objective.input;
    if (!mustChoose(game)) return NO_INPUT;
    const direction = this.#choose(game, this.#history[0]!);
    const { direction: heading } = game.state.pacman;
    const isTurn = direction !== heading && direction !== opposite(heading);
    if (!isTurn || randomBelow(this.#source, TURNS_PER_MISS) > 0) return { direction, action: false };
    this.#missedTurnTicks = REACTION_TICKS;
    return NO_INPUT;
  }

  /** Takes the direction with the most room, and among equals the one nearest to food. */
  #choose(game: GameController, ghosts: readonly SeenGhost[]): Direction {
    const { maze, state, exitMaps, rules } = game;
    if (this.#grid?.maze !== maze) this.#grid = new NavigationGrid(maze);
    const grid = this.#grid;
    const here = cellAhead(maze, state.pacman);
    if (this.#patience.hasRunOut) return straightToGoal(game, grid, here);
    const prize = rules.objective?.(game)?.at ?? state.treat;
    const goals = ghosts.filter(({ isPrey }) => isPrey).map((prey) => cellOf(maze, prey));
    if (prize) goals.push(...cellsAround(maze, prize));
    // The food on this cell is as good as eaten.
    grid.measureDistances(state.cells.with(here, 0), exitMaps.pacman, FOOD, goals);
    const deadlinesByMargin = SAFETY_MARGINS.map((margin) => {
      const deadlines = new Map<number, number>();
      for (const ghost of ghosts) if (ghost.isDanger) addDeadlines(game, grid, ghost, margin, deadlines);
      return deadlines;
    });

    let best = state.pacman.direction;
    let most = -Infinity;
    for (const way of members(exitMaps.pacman[here]!)) {
      let room = 0;
      for (const deadlines of deadlinesByMargin) room += roomAlong(game, grid, deadlines, here, way, 1);
      const worth =
        WORTH.room * room -
        grid.stepsToGoal[grid.neighbours[here * 4 + way]!]! +
        (way === opposite(state.pacman.direction) ? WORTH.turningBack : 0);
      if (worth > most) [best, most] = [way, worth];
    }
    return best;
  }
}

function visibleGhosts(game: GameController): SeenGhost[] {
  const { ghosts, pacman, frightTicks } = game.state;
  const isInSight = (ghost: Ghost): boolean =>
    ghost.place === 'maze' && isWithin(game.maze, ghost, pacman, SIGHT_CELLS * CELL);
  return ghosts.filter(isInSight).map((ghost) => {
    const { x, y, direction, carry, waitTicks, status } = ghost;
    const isPrey = status === 'weak' && frightTicks > LEAST_CHASE_TICKS;
    const isDanger = !isPrey && status !== 'dying' && status !== 'dead';
    return { x, y, direction, carry, waitTicks, isPrey, isDanger, speed: game.ghosts.speedOf(ghost) };
  });
}

/** For each cell that a ghost could reach without reversing, records the step by which Pacman must be past it. */
function addDeadlines(
  { maze, exitMaps, level }: GameController,
  { neighbours }: NavigationGrid,
  ghost: SeenGhost,
  margin: number,
  deadlines: Map<number, number>,
): void {
  const stepsPerCell = level.pacmanSpeed / ghost.speed;
  const reached = new Set<number>();
  const queue = [{ cell: cellAhead(maze, ghost), heading: ghost.direction, cells: 0 }];
  deadlines.set(cellOf(maze, ghost), 0);
  for (const { cell, heading, cells } of queue) {
    const step = (cells - margin) * stepsPerCell;
    if (step > ENOUGH_ROOM || reached.has(cell)) continue;
    reached.add(cell);
    deadlines.set(cell, Math.min(step, deadlines.get(cell) ?? step));
    const exits = exitMaps.ghosts[cell]!;
    for (const way of members(exits & ~bit(opposite(heading)) || exits))
      queue.push({ cell: neighbours[cell * 4 + way]!, heading: way, cells: cells + 1 });
  }
}

/** How many cells Pacman can go from `from` by `way`, without turning back, before a ghost might be there. */
function roomAlong(
  game: GameController,
  grid: NavigationGrid,
  deadlines: ReadonlyMap<number, number>,
  from: number,
  way: Direction,
  step: number,
): number {
  const cell = grid.neighbours[from * 4 + way]!;
  const deadline = deadlines.get(cell) ?? Infinity;
  // With no room anywhere, it backs away from the nearer ghost.
  if (deadline < step) return step - 1 + (deadline - step) / 100;
  if (step === ENOUGH_ROOM || game.state.cells[cell]! & YUMMY) return ENOUGH_ROOM;
  const exits = game.exitMaps.pacman[cell]!;
  let most = 0;
  for (const next of members(exits & ~bit(opposite(way)) || exits))
    if (most < ENOUGH_ROOM) most = Math.max(most, roomAlong(game, grid, deadlines, cell, next, step + 1));
  return most;
}
