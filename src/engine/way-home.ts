import { houseOf } from '../maze/house.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import { distancesFrom } from '../maze/exit-maps.ts';
import type { GameController } from './game-controller.ts';
import { cellsAround } from './movement.ts';
import type { Ghost, Point } from './state.ts';

const distanceCaches = oncePerMaze(() => new Map<string, Uint16Array>());

/** A ghost could never leave a house with no door, so it then respawns at its start. */
export function respawnPointOf(game: GameController, ghost: Ghost): Point {
  const { start, respawnPoint = start } = game.ghosts.configOf(ghost);
  return game.ghosts.isInHouse(respawnPoint) && !houseOf(game.maze) ? start : respawnPoint;
}

/** Steps from every cell to the house's door or, with no door, to this ghost's respawn point. */
export function distancesHome(game: GameController, ghost: Ghost): Uint16Array {
  const { maze, exitMaps } = game;
  const respawnPoint = respawnPointOf(game, ghost);
  // No corridor leads into a house with no door.
  const goals =
    houseOf(maze)?.doorstep ?? (game.ghosts.isInHouse(respawnPoint) ? [] : cellsAround(maze, respawnPoint));
  const cache = distanceCaches(maze);
  const key = goals.join();
  if (!cache.has(key)) cache.set(key, distancesFrom(maze, exitMaps.ghosts, ...goals));
  return cache.get(key)!;
}
