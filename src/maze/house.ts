import { type Direction, DIRECTIONS, opposite } from './direction.ts';
import { DOOR, HOME, leavesMaze, type Maze, neighbourOf } from './maze.ts';
import { oncePerMaze } from './once-per-maze.ts';

/** The way into and out of the ghosts' house. */
export interface House {
  /** The way that a ghost faces as it leaves. */
  readonly outwards: Direction;
  /** The corridor cells in front of the door. */
  readonly doorstep: readonly number[];
  /** In line with the first door cell, halfway to the back wall. */
  readonly middle: number;
}

/** Undefined unless the maze has a door with a home on one side and a corridor on the other. */
export const houseOf = oncePerMaze((maze: Maze): House | undefined => {
  const { terrain } = maze;
  const door = terrain.findIndex((bits) => bits === DOOR);
  if (door < 0) return undefined;
  const beyond = (cell: number, side: Direction): number => neighbourOf(maze, cell, side);
  const leadsOut = (cell: number, side: Direction): boolean =>
    terrain[cell] === DOOR &&
    !leavesMaze(maze, cell, side) &&
    !leavesMaze(maze, cell, opposite(side)) &&
    terrain[beyond(cell, side)] === 0 &&
    terrain[beyond(cell, opposite(side))] === HOME;
  const outwards = DIRECTIONS.find((side) => leadsOut(door, side));
  if (outwards === undefined) return undefined;
  const secondDoor = DIRECTIONS.map((side) => beyond(door, side)).filter((cell) => leadsOut(cell, outwards));
  const inwards = opposite(outwards);
  const depth: number[] = [];
  for (let cell = beyond(door, inwards); terrain[cell] === HOME; cell = beyond(cell, inwards))
    depth.push(cell);
  return {
    outwards,
    doorstep: [door, ...secondDoor].map((cell) => beyond(cell, outwards)),
    middle: depth[(depth.length - 1) >> 1]!,
  };
});
