import type { GameController } from '../engine/game-controller.ts';
import { cellAhead, isSquare, PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { pixelsBetween } from './chart.ts';

/** A player chooses at the last moment before each cell, when it knows most, and when Pacman is at a standstill. */
export function mustChoose(game: GameController): boolean {
  const { maze, state } = game;
  const { pacman } = state;
  if (isSquare(pacman)) return state.phaseTicks === 0 || !game.pacman.canGo(pacman.direction);
  return isATickFrom(game, pointOf(maze, cellAhead(maze, pacman)));
}

export function isATickFrom({ maze, level, state: { pacman } }: GameController, point: Point): boolean {
  const pixels = pixelsBetween(maze, pacman, point);
  return pacman.rest === 0 && pacman.carry + level.pacmanSpeed >= pixels * PIXEL_PER_TICK;
}
