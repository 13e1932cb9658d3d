import type { GameController } from '../engine/game-controller.ts';
import { cellAhead, cellOf, isAligned, PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import type { Actor, Point } from '../engine/state.ts';
import { STEP_X } from '../maze/direction.ts';
import { CELL, neighbourOf, type Size } from '../maze/maze.ts';
import { pixelsBetween } from './navigation-grid.ts';

const pacmanSpeed = (game: GameController): number =>
  game.rules.pacmanSpeed?.(game) ?? game.level.pacmanSpeed;

/** The cell at which Pacman can next choose his way. While he cuts a corner, that is the one after it. */
export function nextCell(maze: Size, pacman: Actor): number {
  const isCutting = (STEP_X[pacman.direction] ? pacman.y : pacman.x) % CELL !== 0;
  return isCutting ? neighbourOf(maze, cellOf(maze, pacman), pacman.direction) : cellAhead(maze, pacman);
}

/** Players choose when Pacman is stopped, and in the last tick before each cell, when they know most. */
export function mustChoose(game: GameController): boolean {
  const { maze, state } = game;
  const { pacman } = state;
  if (isAligned(pacman)) return state.phaseTicks === 0 || !game.pacman.canGo(pacman.direction);
  return isWithinOneTickOf(game, pointOf(maze, nextCell(maze, pacman)));
}

export function isWithinOneTickOf(game: GameController, point: Point): boolean {
  const { pacman } = game.state;
  const pixels = pixelsBetween(game.maze, pacman, point);
  return pacman.waitTicks === 0 && pacman.carry + pacmanSpeed(game) >= pixels * PIXEL_PER_TICK;
}
