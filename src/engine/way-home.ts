import { houseOf } from '../maze/house.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import { distancesFrom } from '../maze/routes.ts';
import type { GameController } from './game-controller.ts';
import { cellOf } from './movement.ts';
import type { Ghost, Point } from './state.ts';

const knownWays = oncePerMaze(() => new Map<number, Uint16Array>());

export function nestOf(game: GameController, ghost: Ghost): Point {
  const { nest, start } = game.ghosts.planOf(ghost);
  return nest ?? start;
}

/** Steps from every cell to the house's door or, where there is none, to this ghost's nest. */
export function wayHome(game: GameController, ghost: Ghost): Uint16Array {
  const { maze, routes } = game;
  const goals = houseOf(maze)?.doorstep ?? [cellOf(maze, nestOf(game, ghost))];
  const ways = knownWays(maze);
  if (!ways.has(goals[0]!)) ways.set(goals[0]!, distancesFrom(maze, routes.ghosts, ...goals));
  return ways.get(goals[0]!)!;
}
