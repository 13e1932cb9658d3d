// Pacman may turn anywhere in a junction's tile, then moves diagonally until he is on the new centre line.
// He is never more than half a cell (across plus down) from the tile's middle, so he leaves the tile on that line.
import { cellOf, isAligned } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import {
  type Direction,
  has,
  type MaybeDirection,
  NO_DIRECTION,
  opposite,
  STEP_X,
  STEP_Y,
} from '../../maze/direction.ts';
import { CELL } from '../../maze/maze.ts';
import type { ArcadeGame } from './own-state.ts';

const fromMiddle = (coordinate: number): number => ((coordinate + CELL / 2) % CELL) - CELL / 2;

const isShortOfMiddle = ({ x, y }: Point, direction: Direction): boolean =>
  fromMiddle(x) * STEP_X[direction] + fromMiddle(y) * STEP_Y[direction] < 0;

const isOpen = ({ maze, exitMaps, state }: ArcadeGame, direction: Direction): boolean =>
  has(exitMaps.pacman[cellOf(maze, state.pacman)]!, direction);

export function mayGo(game: ArcadeGame, direction: Direction): boolean {
  const { pacman } = game.state;
  if (direction === pacman.direction || direction === opposite(pacman.direction))
    return isOpen(game, direction) || isShortOfMiddle(pacman, direction);
  return isOpen(game, direction) && (isAligned(pacman) || isShortOfMiddle(pacman, pacman.direction));
}

/** Past the middle only a fresh request turns him. One that was queued behind a corner would undo that corner. */
export function turnLate(game: ArcadeGame, asked: MaybeDirection): void {
  const { pacman } = game.state;
  if (asked !== NO_DIRECTION && asked === pacman.turn && isOpen(game, asked)) pacman.direction = asked;
}

export function slideIntoLine({ maze, state: { pacman } }: ArcadeGame): void {
  if (STEP_X[pacman.direction] === 0)
    pacman.x = (pacman.x - Math.sign(fromMiddle(pacman.x))) % (maze.width * CELL);
  else pacman.y = (pacman.y - Math.sign(fromMiddle(pacman.y))) % (maze.height * CELL);
}
