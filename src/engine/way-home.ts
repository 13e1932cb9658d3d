import { houseOf } from '../maze/house.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import { distancesFrom } from '../maze/routes.ts';
import type { GameController } from './game-controller.ts';
import { cellsAround } from './movement.ts';
import type { Ghost, Point } from './state.ts';

const knownWays = oncePerMaze(() => new Map<string, Uint16Array>());

/** A nest in a house with no door would be a prison, so there the ghost's start stands in for it. */
export function nestOf(game: GameController, ghost: Ghost): Point {
  const { start, nest = start } = game.ghosts.planOf(ghost);
  return game.ghosts.isInHouse(nest) && !houseOf(game.maze) ? start : nest;
}

/** Steps from every cell to the house's door or, where there is none, to this ghost's nest. */
export function wayHome(game: GameController, ghost: Ghost): Uint16Array {
  const { maze, routes } = game;
  const nest = nestOf(game, ghost);
  // No corridor leads to a nest in a house with no door.
  const goals = houseOf(maze)?.doorstep ?? (game.ghosts.isInHouse(nest) ? [] : cellsAround(maze, nest));
  const ways = knownWays(maze);
  const key = goals.join();
  if (!ways.has(key)) ways.set(key, distancesFrom(maze, routes.ghosts, ...goals));
  return ways.get(key)!;
}
