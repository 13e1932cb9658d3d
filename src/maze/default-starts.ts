// Where everybody starts in a maze that does not say.
import { exitMapsOf } from './exit-maps.ts';
import { flood } from './flood.ts';
import { houseOf } from './house.ts';
import { BARRIER, columnOf, FOOD, HOME, type Maze, rowOf } from './maze.ts';

const GHOSTS = 4;
/** A small maze gets fewer ghosts. */
const CELLS_PER_GHOST = 24;

const isFloor = (maze: Maze, cell: number): boolean => !(maze.terrain[cell]! & ~BARRIER);

/** The cell nearest to a point on the middle column. `depth` is 0 at the top and 1 at the bottom. */
function nearest(maze: Maze, cells: readonly number[], depth: number): number | undefined {
  let best: number | undefined;
  let least = Infinity;
  for (const cell of cells) {
    const gap =
      Math.abs(columnOf(maze, cell) - (maze.width >> 1)) + Math.abs(rowOf(maze, cell) - maze.height * depth);
    if (gap < least) [best, least] = [cell, gap];
  }
  return best;
}

/** Below the middle, in the part of the maze that has the most food. */
export function defaultStart(maze: Maze): number {
  const seen = new Uint8Array(maze.cells.length);
  let richest: number[] = [];
  let most = -1;
  for (let cell = 0; cell < seen.length; cell++) {
    if (seen[cell] || !isFloor(maze, cell)) continue;
    const part = flood(maze, [cell], (next) => isFloor(maze, next), seen);
    const food = part.filter((each) => maze.cells[each]! & FOOD).length;
    if (food > most) [richest, most] = [part, food];
  }
  const ghosts = new Set(maze.ghostStarts);
  return (
    nearest(
      maze,
      richest.filter((cell) => !ghosts.has(cell)),
      0.75,
    ) ?? 0
  );
}

/** The cells that Pacman can reach and a ghost can move from, the nearest to him first. */
export function huntingGround(maze: Maze): number[] {
  const { ghosts } = exitMapsOf(maze);
  return flood(maze, [maze.pacmanStart], (cell) => isFloor(maze, cell)).filter(
    (cell) => !maze.terrain[cell] && ghosts[cell],
  );
}

/** In the house, or else together above the middle, in the half of the maze that is farther from Pacman. */
export function defaultGhostStarts(maze: Maze, ground: readonly number[]): number[] {
  const { terrain, pacmanStart } = maze;
  const house = houseOf(maze);
  if (house && ground.includes(house.doorstep[0]!))
    return flood(maze, [house.middle], (cell) => terrain[cell] === HOME).slice(0, GHOSTS);
  const byDistance = ground.filter((cell) => cell !== pacmanStart);
  const first = nearest(maze, byDistance.slice(byDistance.length >> 1), 0.4);
  if (first === undefined) return [];
  const count = Math.min(GHOSTS, Math.ceil(byDistance.length / CELLS_PER_GHOST));
  return flood(maze, [first], (cell) => !terrain[cell] && cell !== pacmanStart).slice(0, count);
}

/** For a house with no door: the corridor that is nearest to its middle, and of two the upper. */
export function outletOf(maze: Maze, ground: readonly number[]): number {
  const floor = [...maze.terrain.keys()].filter((cell) => maze.terrain[cell] === HOME);
  const middle = floor[floor.length >> 1]!;
  const gap = (cell: number): number =>
    Math.abs(columnOf(maze, cell) - columnOf(maze, middle)) +
    Math.abs(rowOf(maze, cell) - rowOf(maze, middle) + 0.25);
  return ground.reduce((best, cell) => (gap(cell) < gap(best) ? cell : best), ground[0] ?? maze.pacmanStart);
}
