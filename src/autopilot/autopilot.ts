import type { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { cellOf, isSquare } from '../engine/movement.ts';
import { type Direction, has, type MaybeDirection, members, NO_DIRECTION } from '../maze/direction.ts';
import { Planner, STEPS } from './planner.ts';
import { isAcross } from './route.ts';
import { isATickFrom, mustChoose, nextCell } from './timing.ts';

/** In its first countdown it rehearses this many searches of each depth. */
const REHEARSALS_PER_STEP = 4;

/** A player that is a program. It can take over at any moment, in any game. */
export class Autopilot {
  #planner: Planner | undefined;
  /** The cell that Pacman was on a tick ago. */
  #lastCell = -1;
  #rehearsals = 0;

  /** Call once before every `game.step`. */
  decide(game: GameController): TickInput {
    if (game.state.phase === 'ready') this.#rehearse(game);
    if (!game.isLive) return NO_INPUT;
    const { maze, state, routes, rules } = game;
    const { pacman } = state;
    const errand = rules.errand?.(game);
    if (errand && isATickFrom(game, errand.at)) return errand.input;
    const cell = cellOf(maze, pacman);
    const hasEntered = cell !== this.#lastCell;
    this.#lastCell = cell;
    if (mustChoose(game)) {
      const direction = this.suggest(game);
      const isWalled = direction !== NO_DIRECTION && !has(routes.pacman[nextCell(maze, pacman)]!, direction);
      return { direction, action: isWalled };
    }
    // Where the rules let him cut a corner, he has to turn as he enters its cell.
    const cutsCorner = (way: Direction): boolean => isAcross(way, pacman.direction) && game.pacman.canGo(way);
    if (!hasEntered || isSquare(pacman) || !members(routes.pacman[cell]!).some(cutsCorner)) return NO_INPUT;
    const direction = this.suggest(game);
    return direction !== NO_DIRECTION && cutsCorner(direction) ? { direction, action: false } : NO_INPUT;
  }

  /** The way that it would leave the cell ahead, whoever is playing. Into a wall means with Action. */
  suggest(game: GameController): MaybeDirection {
    return this.#search(game, STEPS);
  }

  /** A full search in code that is not yet compiled would drop frames, so it works up to one a little at a time. */
  #rehearse(game: GameController): void {
    const steps = Math.ceil(++this.#rehearsals / REHEARSALS_PER_STEP);
    if (steps <= STEPS) this.#search(game, steps);
  }

  #search(game: GameController, steps: number): MaybeDirection {
    const { maze, state } = game;
    if (this.#planner?.chart.maze !== maze) this.#planner = new Planner(maze);
    return this.#planner.choose(game, nextCell(maze, state.pacman), steps);
  }
}
