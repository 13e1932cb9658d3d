import { bit, DIRECTIONS, has, members } from './direction.ts';
import { type Maze, neighbourOf, SOLID } from './maze.ts';

/** For each cell, the set of directions in which one kind of actor may leave it. */
export type Exits = Uint8Array;

export interface Routes {
  readonly pacman: Exits;
  readonly ghosts: Exits;
}

export const UNREACHABLE = 0xffff;

function findExits(maze: Maze, barredTerrain: number): Exits {
  return maze.cells.map((byte, cell) => {
    let exits = 0;
    if (maze.terrain[cell]! & SOLID) return exits;
    for (const direction of DIRECTIONS) {
      if (has(byte, direction)) continue;
      if (!(maze.terrain[neighbourOf(maze, cell, direction)]! & barredTerrain)) exits |= bit(direction);
    }
    return exits;
  });
}

const knownRoutes = new WeakMap<Maze, Routes>();

export function routesOf(maze: Maze): Routes {
  let routes = knownRoutes.get(maze);
  if (!routes) {
    routes = { pacman: findExits(maze, SOLID), ghosts: findExits(maze, SOLID) };
    knownRoutes.set(maze, routes);
  }
  return routes;
}

/** The number of steps from `origin` to every cell, or UNREACHABLE. */
export function distancesFrom(maze: Maze, exits: Exits, origin: number): Uint16Array {
  const distances = new Uint16Array(exits.length).fill(UNREACHABLE);
  distances[origin] = 0;
  const queue = [origin];
  for (const cell of queue) {
    for (const direction of members(exits[cell]!)) {
      const next = neighbourOf(maze, cell, direction);
      if (distances[next] !== UNREACHABLE) continue;
      distances[next] = distances[cell]! + 1;
      queue.push(next);
    }
  }
  return distances;
}
