import type { GameController } from '../../engine/game-controller.ts';
import { cellOf, isWithin } from '../../engine/movement.ts';
import { type Ghost, seconds } from '../../engine/state.ts';
import { isDeadly } from '../../games/look.ts';
import { DIRECTIONS, has } from '../../maze/direction.ts';
import { type Maze, neighbourOf } from '../../maze/maze.ts';

/** Pixels beyond a touch. */
const MARGIN = 9;
const REST_TICKS = seconds(2);

const areJoined = (maze: Maze, here: number, there: number): boolean =>
  here === there ||
  DIRECTIONS.some((side) => !has(maze.cells[here]!, side) && neighbourOf(maze, here, side) === there);

/** Whether it is close, with no wall between. */
const isAtHeels = ({ maze, state, touchDistance }: GameController, ghost: Ghost): boolean =>
  isDeadly(ghost) &&
  isWithin(maze, ghost, state.pacman, touchDistance + MARGIN) &&
  areJoined(maze, cellOf(maze, state.pacman), cellOf(maze, ghost));

/** Notices when Pacman gets away from a ghost that had all but caught him. */
export class NearMisses {
  #wasClose = false;
  #lastTick = -REST_TICKS;

  /** Whether that has happened since it was last asked. */
  hasEscaped(game: GameController): boolean {
    const { phase, ghosts, tick } = game.state;
    let isClose = false;
    for (let id = 0; id < ghosts.length && !isClose; id++) isClose = isAtHeels(game, ghosts[id]!);
    const hasEscaped =
      this.#wasClose && !isClose && phase === 'playing' && Math.abs(tick - this.#lastTick) >= REST_TICKS;
    this.#wasClose = isClose && phase === 'playing';
    if (hasEscaped) this.#lastTick = tick;
    return hasEscaped;
  }
}
