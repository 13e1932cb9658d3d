import type { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { cellOf, isAligned } from '../engine/movement.ts';
import { type Direction, has, type MaybeDirection, members, NO_DIRECTION } from '../maze/direction.ts';
import { Patience, straightToGoal } from './patience.ts';
import { Planner, STEPS } from './planner.ts';
import { isPerpendicular } from './route.ts';
import { isWithinOneTickOf, mustChoose, nextCell } from './timing.ts';

/** How many searches of each depth it runs in its first countdown. */
const WARM_UPS_PER_STEP = 4;

/** A player that is a program. It can take over at any moment, in any game. */
export class Autopilot {
  readonly #patience = new Patience();
  #planner: Planner | undefined;
  /** The cell that Pacman was on a tick ago. */
  #lastCell = -1;
  #warmUps = 0;

  /** Call once before every `game.step`. */
  decide(game: GameController): TickInput {
    if (game.state.phase === 'ready') this.#warmUp(game);
    if (!game.isLive) return NO_INPUT;
    this.#patience.note(game);
    const { maze, state, exitMaps, rules } = game;
    const { pacman } = state;
    const objective = rules.objective?.(game);
    if (objective && isWithinOneTickOf(game, objective.at)) return objective.input;
    const cell = cellOf(maze, pacman);
    const hasEntered = cell !== this.#lastCell;
    this.#lastCell = cell;
    if (mustChoose(game)) {
      const direction = this.suggest(game);
      const isWalled =
        direction !== NO_DIRECTION && !has(exitMaps.pacman[nextCell(maze, pacman)]!, direction);
      return { direction, action: isWalled };
    }
    // Where the rules let him cut a corner, he has to turn as he enters its cell.
    const cutsCorner = (way: Direction): boolean =>
      isPerpendicular(way, pacman.direction) && game.pacman.canGo(way);
    if (!hasEntered || isAligned(pacman) || !members(exitMaps.pacman[cell]!).some(cutsCorner))
      return NO_INPUT;
    const direction = this.suggest(game);
    return direction !== NO_DIRECTION && cutsCorner(direction) ? { direction, action: false } : NO_INPUT;
  }

  /** The direction in which it would leave the cell ahead. A direction into a wall means a shortcut, with Action. */
  suggest(game: GameController): MaybeDirection {
    return this.#search(game, STEPS);
  }

  /** A full search would drop frames until the code is optimised, so this deepens the search gradually. */
  #warmUp(game: GameController): void {
    const steps = Math.ceil(++this.#warmUps / WARM_UPS_PER_STEP);
    if (steps <= STEPS) this.#search(game, steps);
  }

  #search(game: GameController, steps: number): MaybeDirection {
    const { maze, state } = game;
    if (this.#planner?.grid.maze !== maze) this.#planner = new Planner(maze);
    const cell = nextCell(maze, state.pacman);
    if (this.#patience.hasRunOut) return straightToGoal(game, this.#planner.grid, cell);
    return this.#planner.choose(game, cell, steps, !this.#patience.isWearingThin);
  }
}
