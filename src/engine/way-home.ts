import { houseOf } from '../maze/house.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import { distancesFrom } from '../maze/exit-maps.ts';
import type { GameController } from './game-controller.ts';
import { cellsAround } from './movement.ts';
import type { Ghost, Point } from './state.ts';

const distanceCaches = oncePerMaze(() => new Map<string, Uint16Array>());

/** A nest in a house with no door would be a prison, so there the ghost's start stands in for it. */
export function respawnPointOf(game: GameController, ghost: Ghost): Point {
  const { start, respawnPoint = start } = game.ghosts.configOf(ghost);
  return game.ghosts.isInHouse(respawnPoint) && !houseOf(game.maze) ? start : respawnPoint;
}

/** Steps from every cell to the house's door or, where there is none, to this ghost's nest. */
export function distancesHome(game: GameController, ghost: Ghost): Uint16Array {
  const { maze, exitMaps } = game;
  const respawnPoint = respawnPointOf(game, ghost);
  // No corridor leads to a nest in a house with no door.
  const goals =
    houseOf(maze)?.doorstep ?? (game.ghosts.isInHouse(respawnPoint) ? [] : cellsAround(maze, respawnPoint));
  const cache = distanceCaches(maze);
  const key = goals.join();
  if (!cache.has(key)) cache.set(key, distancesFrom(maze, exitMaps.ghosts, ...goals));
  return cache.get(key)!;
}
