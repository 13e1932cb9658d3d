import { bit, DIRECTIONS, has, members } from './direction.ts';
import { BARRIER, DOOR, HOME, type Maze, neighbourOf, SOLID } from './maze.ts';
import { oncePerMaze } from './once-per-maze.ts';

/** For each cell, the set of directions in which one kind of actor may leave it. */
export type ExitMap = Uint8Array;

export interface ExitMaps {
  readonly pacman: ExitMap;
  readonly ghosts: ExitMap;
}

export const UNREACHABLE = 0xffff;

function findExits(maze: Maze, barredTerrain: number): ExitMap {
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

const CLOSED = SOLID | HOME | DOOR;

export const exitMapsOf = oncePerMaze((maze: Maze): ExitMaps => ({
  pacman: findExits(maze, CLOSED),
  ghosts: findExits(maze, CLOSED | BARRIER),
}));

/** The number of steps from the nearest origin to every cell, or UNREACHABLE. */
export function distancesFrom(maze: Maze, exits: ExitMap, ...origins: number[]): Uint16Array {
  const distances = new Uint16Array(exits.length).fill(UNREACHABLE);
  for (const origin of origins) distances[origin] = 0;
  const queue = [...origins];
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
