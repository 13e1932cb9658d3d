import { cellOf, isAligned } from '../../engine/movement.ts';
import type { Pacman } from '../../engine/state.ts';
import { type Direction, has, NO_DIRECTION } from '../../maze/direction.ts';
import { CELL, DOOR, HOME, leavesMaze, type Maze, neighbourOf } from '../../maze/maze.ts';
import { oncePerMaze } from '../../maze/once-per-maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../maze/exit-maps.ts';
import type { RescueGame } from './own-state.ts';
import { ARMED_TICKS, GRACE_TICKS } from './table.ts';

export const stepsFromStart = oncePerMaze((maze) =>
  distancesFrom(maze, exitMapsOf(maze).pacman, maze.pacmanStart),
);

/** The waiting turn, or else the way that he faces. */
export const wantedDirection = ({ turn, direction }: Pacman): Direction =>
  turn === NO_DIRECTION ? direction : turn;

/** Cells to the next corridor, or 0 if the chamber or the edge comes first. A sealed pocket is no corridor. */
export function cellsToCorridor(maze: Maze, from: number, way: Direction): number {
  for (let cell = from, count = 1; !leavesMaze(maze, cell, way); count++) {
    cell = neighbourOf(maze, cell, way);
    if (maze.terrain[cell]! & (HOME | DOOR)) break;
    if (stepsFromStart(maze)[cell] !== UNREACHABLE) return count;
  }
  return 0;
}

/** Sends Pacman straight on for some cells, whatever is in the way. */
export function glide({ state: { pacman, own } }: RescueGame, way: Direction, cells: number): void {
  pacman.direction = way;
  pacman.turn = pacman.nextTurn = NO_DIRECTION;
  own.glidePixels = cells * CELL;
  own.armedTicks = 0;
}

/** Spends a pass if Action is armed, and Pacman is aligned with a cell and steering into a wall. */
export function tryWallPass(game: RescueGame): void {
  const { maze, exitMaps, state } = game;
  const { pacman, own } = state;
  if (own.armedTicks === 0 || own.passes === 0 || !isAligned(pacman)) return;
  const cell = cellOf(maze, pacman);
  const exits = exitMaps.pacman[cell]!;
  const way = wantedDirection(pacman);
  if (has(exits, way)) return;
  const isInGrace = own.armedTicks > ARMED_TICKS - GRACE_TICKS;
  // Pacman is stopped at a wall, but the player may be about to steer at a different one.
  if (isInGrace && own.steeredTicks === 0 && !has(exits, pacman.direction)) return;
  const cells = cellsToCorridor(maze, cell, way);
  if (cells > 0) {
    own.passes--;
    glide(game, way, cells);
    game.cue('wallPassed');
  } else if (!isInGrace) {
    own.armedTicks = 0;
  }
}
