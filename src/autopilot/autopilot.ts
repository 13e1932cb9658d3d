import type { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { cellAhead, isSquare, PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { pixelsBetween } from './chart.ts';
import { Planner } from './planner.ts';

/** A player that is a program. Its answer depends on the game alone, so it can take over at any moment. */
export class Autopilot {
  private planner: Planner | undefined;

  /** Call once before every `game.step`. */
  decide(game: GameController): TickInput {
    if (!game.isLive) return NO_INPUT;
    const errand = game.rules.errand?.(game);
    if (errand && isATickFrom(game, errand.at)) return errand.input;
    if (!mustChoose(game)) return NO_INPUT;
    if (this.planner?.maze !== game.maze) this.planner = new Planner(game.maze);
    return { direction: this.planner.choose(game, cellAhead(game.maze, game.state.pacman)), action: false };
  }
}

/** It chooses at the last moment before each cell, when it knows most, and when Pacman is at a standstill. */
function mustChoose(game: GameController): boolean {
  const { maze, state } = game;
  const { pacman } = state;
  if (isSquare(pacman)) return state.phaseTicks === 0 || !game.pacman.canGo(pacman.direction);
  return isATickFrom(game, pointOf(maze, cellAhead(maze, pacman)));
}

function isATickFrom({ maze, level, state: { pacman } }: GameController, point: Point): boolean {
  const pixels = pixelsBetween(maze, pacman, point);
  return pacman.rest === 0 && pacman.carry + level.pacmanSpeed >= pixels * PIXEL_PER_TICK;
}
