// The ghosts' scripted paths need one rectangular house with one door, but people draw all kinds.
import { isRectangle } from './area.ts';
import { DIRECTIONS, has, opposite } from './direction.ts';
import { flood } from './flood.ts';
import { houseOf } from './house.ts';
import { describeCell, DOOR, FOOD, HOME, leavesMaze, type Maze, neighbourOf } from './maze.ts';

/** Whether these cells fill a rectangle that has no wall inside it. */
function isRoom(maze: Maze, cells: readonly number[]): boolean {
  const members = new Set(cells);
  const isDivided = (cell: number): boolean =>
    DIRECTIONS.some(
      (side) =>
        members.has(neighbourOf(maze, cell, side)) &&
        has(maze.cells[cell]!, side) !== leavesMaze(maze, cell, side),
    );
  return isRectangle(maze, cells) && !cells.some(isDivided);
}

/** Whether a house's floor is open to a corridor here, so that a waiting ghost could touch Pacman. */
const lacksWall = (maze: Maze, cell: number): boolean =>
  maze.terrain[cell] === HOME &&
  DIRECTIONS.some(
    (side) =>
      !has(maze.cells[cell]!, side) && !(maze.terrain[neighbourOf(maze, cell, side)]! & (HOME | DOOR)),
  );

/** The floor and doors of the house that the engine would use, if its paths there cross no wall. */
function usableHouse(maze: Maze): number[] {
  const house = houseOf(maze);
  if (!house) return [];
  const { terrain } = maze;
  const behind = (cell: number): number => neighbourOf(maze, cell, opposite(house.outwards));
  const door = house.doorstep.map(behind);
  const inside = door.map(behind);
  const floor = flood(maze, inside, (cell) => terrain[cell] === HOME);
  const isUsable =
    floor.includes(house.middle) &&
    isRoom(maze, floor) &&
    isRoom(maze, [...house.doorstep, ...door, ...inside]);
  return isUsable ? flood(maze, floor, (cell) => terrain[cell] === DOOR) : [];
}

/** The terrain with an implied house floor filled in, and any unusable house turned into plain floor. */
export function repairHouse(drawn: Maze, notes: string[]): Uint8Array {
  const terrain = drawn.terrain.slice();
  const maze = { ...drawn, terrain };
  const cellsOf = (kinds: number): number[] => {
    const found: number[] = [];
    terrain.forEach((kind, cell) => kind & kinds && found.push(cell));
    return found;
  };
  const doors = cellsOf(DOOR);
  const ghosts = new Set(maze.ghostStarts);

  // A ghost beside the floor of a house stands on that floor.
  for (const cell of flood(maze, cellsOf(HOME), (next) => ghosts.has(next))) terrain[cell] = HOME;

  // An area that only a door leads to is a house, even if its floor is drawn blank.
  if (doors.length > 0 && !terrain.includes(HOME)) {
    const outside = new Uint8Array(terrain.length);
    const origins = [...terrain.keys()].filter(
      (cell) => maze.cells[cell]! & FOOD || cell === maze.pacmanStart,
    );
    flood(maze, origins, (cell) => terrain[cell] !== DOOR, outside);
    for (const cell of flood(maze, doors, (next) => !terrain[next], outside)) terrain[cell] ||= HOME;
  }

  // With no door at all, ghosts are put outside instead of walking there, so any shape will do.
  const house = doors.length > 0 ? usableHouse(maze) : cellsOf(HOME);
  const kept = new Set(house.some((cell) => lacksWall(maze, cell)) ? [] : house);
  const opened = cellsOf(HOME | DOOR).filter((cell) => !kept.has(cell));
  for (const cell of opened) terrain[cell] = 0;
  if (opened.length > 0)
    notes.push(
      `The house or door at ${describeCell(maze, opened[0]!)} is plain floor: a house is one walled rectangle.`,
    );
  return terrain;
}
