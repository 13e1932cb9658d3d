// Ghosts follow scripted paths in their house, because it has no corridors.
import { type Direction, DOWN, LEFT, opposite, RIGHT, UP } from '../maze/direction.ts';
import { houseOf } from '../maze/house.ts';
import { CELL, HOME, type Maze, neighbourOf } from '../maze/maze.ts';
import { oncePerMaze } from '../maze/once-per-maze.ts';
import { cellOf, isAt, PIXEL_PER_TICK, pointOf, stepPixel } from './movement.ts';
import type { Ghost, Point } from './state.ts';

export const HOUSE_SPEED = PIXEL_PER_TICK;
/** How far a waiting ghost paces either side of its spot. */
const PACING_PIXELS = CELL / 2;

export interface Doorway {
  /** In the corridor, facing the middle of the door. That may be between two cells. */
  readonly outside: Point;
  /** In the house, in line with `outside`. */
  readonly inside: Point;
}

export const doorwayOf = oncePerMaze((maze: Maze): Doorway | undefined => {
  const house = houseOf(maze);
  if (!house) return undefined;
  const first = pointOf(maze, house.doorstep[0]!);
  const last = pointOf(maze, house.doorstep.at(-1)!);
  const middle = pointOf(maze, house.middle);
  const outside = { x: (first.x + last.x) / 2, y: (first.y + last.y) / 2 };
  return { outside, inside: { x: middle.x + outside.x - first.x, y: middle.y + outside.y - first.y } };
});

function hasRoomToPace(maze: Maze, ghost: Ghost, spot: Point, direction: Direction): boolean {
  const hasFloor = maze.terrain[neighbourOf(maze, cellOf(maze, spot), direction)] === HOME;
  return (direction === DOWN ? ghost.y - spot.y : spot.y - ghost.y) < (hasFloor ? PACING_PIXELS : 0);
}

/** One pixel up or down, within the house. In a house one cell high it stands still. */
export function paceInHouse(maze: Maze, ghost: Ghost, spot: Point): void {
  const ahead = ghost.direction === DOWN ? DOWN : UP;
  const direction = hasRoomToPace(maze, ghost, spot, ahead) ? ahead : opposite(ahead);
  if (!hasRoomToPace(maze, ghost, spot, direction)) return;
  ghost.direction = direction;
  stepPixel(maze, ghost);
}

/** One pixel towards a point, up or down first and then across. */
export function stepTowards(maze: Maze, ghost: Ghost, goal: Point): void {
  if (isAt(ghost, goal)) return;
  if (ghost.y !== goal.y) ghost.direction = ghost.y < goal.y ? DOWN : UP;
  else ghost.direction = ghost.x < goal.x ? RIGHT : LEFT;
  stepPixel(maze, ghost);
}

/** Whether a point lies on the straight line through the door. */
export function isInLineWithDoor({ outside, inside }: Doorway, { x, y }: Point): boolean {
  return outside.x === inside.x ? x === outside.x : y === outside.y;
}
