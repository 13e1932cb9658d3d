import { houseOf } from '../maze/house.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import { distancesFrom } from '../maze/exit-maps.ts';
import type { GameController } from './game-controller.ts';
import { cellsAround, pointOf } from './movement.ts';
import type { Ghost, Point } from './state.ts';

const distanceCaches = oncePerMaze(() => new Map<string, Uint16Array>());

/** No way leads into or out of a house with no door, so a ghost appears beside it. */
export function respawnPointOf({ ghosts, maze }: GameController, ghost: Ghost): Point {
  const { start, respawnPoint = start } = ghosts.configOf(ghost);
  return maze.outlet !== undefined && ghosts.isInHouse(respawnPoint)
    ? pointOf(maze, maze.outlet)
    : respawnPoint;
}

/** Steps from every cell to the house's door or, with no door, to this ghost's respawn point. */
export function distancesHome(game: GameController, ghost: Ghost): Uint16Array {
  const { maze, exitMaps } = game;
  const goals = houseOf(maze)?.doorstep ?? cellsAround(maze, respawnPointOf(game, ghost));
  const cache = distanceCaches(maze);
  const key = goals.join();
  if (!cache.has(key)) cache.set(key, distancesFrom(maze, exitMaps.ghosts, ...goals));
  return cache.get(key)!;
}
