import { bit, type Directions, opposite } from '../maze/direction.ts';
import { CELL } from '../maze/maze.ts';
import type { GameController } from './game-controller.ts';
import { doorwayOf, isInLineWithDoor, paceInHouse, stepTowards } from './house-paths.ts';
import { alongCorridor, cellOf, isAligned, isAt, isWithin, stepPixel } from './movement.ts';
import type { Strategy } from './rules.ts';
import type { Ghost, Point } from './state.ts';
import { goHome, wander } from './strategies.ts';

/** The strategy that steers a ghost now. A game may name its own for the statuses `weak` and `dead`. */
export function strategyOf({ rules }: GameController, { status, strategy }: Ghost): Strategy {
  if (status === 'weak') return rules.strategies.weak ?? wander;
  if (status === 'dead') return rules.strategies.dead ?? goHome;
  return rules.strategies[strategy]!;
}

const exitsOf = (game: GameController, ghost: Ghost): Directions =>
  game.exitMaps.ghosts[cellOf(game.maze, ghost)]!;

/** For a ghost that starts from a standstill. It has no way back to avoid, so it may take any exit. */
export function chooseFirstDirection(game: GameController, ghost: Ghost): void {
  const exits = exitsOf(game, ghost);
  if (!isAligned(ghost)) ghost.direction = alongCorridor(ghost);
  else if (exits !== 0)
    ghost.direction = (ghost.status === 'dead' ? strategyOf(game, ghost) : wander)(game, ghost, exits);
}

export function steer(game: GameController, ghost: Ghost): void {
  const exits = exitsOf(game, ghost);
  if (exits !== 0)
    ghost.direction = strategyOf(game, ghost)(game, ghost, exits & ~bit(opposite(ghost.direction)) || exits);
}

/** Where a ghost waits in the house: its start if that is there, else the middle. */
function spotInHouse(game: GameController, ghost: Ghost): Point {
  const { start } = game.ghosts.configOf(ghost);
  return game.ghosts.isInHouse(start) ? start : doorwayOf(game.maze)!.inside;
}

/** Moves a ghost one pixel: along its corridor, or along a scripted path in the house. */
export function stepGhost(game: GameController, ghost: Ghost): void {
  const { maze } = game;
  if (ghost.place === 'maze') {
    if (!isAligned(ghost) || exitsOf(game, ghost) !== 0) stepPixel(maze, ghost);
    return;
  }
  if (ghost.place === 'home') return paceInHouse(maze, ghost, spotInHouse(game, ghost));
  const doorway = doorwayOf(maze)!;
  if (ghost.place === 'entering') {
    // It turns aside only once all of it is past the door.
    const isInDoorway =
      isInLineWithDoor(doorway, ghost) && isWithin(maze, ghost, doorway.outside, 2 * CELL - 1);
    const spot = spotInHouse(game, ghost);
    stepTowards(maze, ghost, isInDoorway ? doorway.inside : spot);
    if (isAt(ghost, spot)) ghost.place = 'home';
    return;
  }
  stepTowards(maze, ghost, isInLineWithDoor(doorway, ghost) ? doorway.outside : doorway.inside);
  if (!isAt(ghost, doorway.outside)) return;
  ghost.place = 'maze';
  if (!isAligned(ghost)) chooseFirstDirection(game, ghost);
}
