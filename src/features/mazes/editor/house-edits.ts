// Draws, moves and removes the ghosts' house: a rectangle of floor in a ring of solid cells, one of which is its door.
import type { Point } from '../../../engine/state.ts';
import { type Area, areaOf, cellsIn, growArea } from '../../../maze/area.ts';
import { clamp } from '../../../maze/clamp.ts';
import { type Direction, DIRECTIONS, DOWN, opposite, RIGHT } from '../../../maze/direction.ts';
import { flood } from '../../../maze/flood.ts';
import {
  cellAt,
  columnOf,
  DOOR,
  HOME,
  type Maze,
  neighbourOf,
  outerSides,
  rowOf,
} from '../../../maze/maze.ts';
import { isGhostMark, type Sketch } from '../../../maze/sketch.ts';
import { clearLines, draftOf, putMark, setLine } from './draft.ts';

/** How far the house that a tap draws reaches from the cell that is tapped. */
const TAP_REACH = { x: 2, y: 1 } as const;

interface Plan {
  readonly floor: Area;
  readonly doors: readonly number[];
  /** The marks of those that start in it, by cell. */
  readonly ghosts: ReadonlyMap<number, string>;
}

function planOf({ marks }: Sketch, maze: Maze): Plan | undefined {
  const { terrain } = maze;
  if (!terrain.includes(HOME)) return undefined;
  const cells = flood(maze, [terrain.indexOf(HOME)], (cell) => terrain[cell] === HOME);
  return {
    floor: areaOf(maze, cells),
    doors: [...terrain.keys()].filter((cell) => terrain[cell] === DOOR),
    ghosts: new Map(cells.filter((cell) => isGhostMark(marks[cell]!)).map((cell) => [cell, marks[cell]!])),
  };
}

/** The way out through a cell of the ring. Undefined at a corner, and where no corridor could be outside it. */
function wayOut(sketch: Sketch, floor: Area, cell: number): Direction | undefined {
  const inside = new Set(cellsIn(sketch, floor));
  const side = DIRECTIONS.find((way) => inside.has(neighbourOf(sketch, cell, opposite(way))));
  if (side === undefined || inside.has(cell) || outerSides(sketch, cell)) return undefined;
  return sketch.walls === 'blocks' && outerSides(sketch, neighbourOf(sketch, cell, side)) ? undefined : side;
}

/** The middle of the first side that can have a door. It is two cells wide where the top has no middle cell. */
function usualDoors(sketch: Sketch, floor: Area): number[] {
  const [left, top, right, bottom] = floor;
  const columns = [...new Set([(left + right - 1) >> 1, (left + right) >> 1])];
  const row = (top + bottom - 1) >> 1;
  const sides = [
    columns.map((column) => cellAt(sketch, column, top - 1)),
    columns.map((column) => cellAt(sketch, column, bottom)),
    [cellAt(sketch, left - 1, row)],
    [cellAt(sketch, right, row)],
  ];
  return sides.find(([door]) => wayOut(sketch, floor, door!) !== undefined) ?? [];
}

/** Also takes away what is left of a house that has lost a wall. The maze's outer wall stays. */
export function removeHouse(draft: Sketch, maze: Maze): void {
  maze.terrain.forEach((terrain, cell) => {
    if (terrain & DOOR || '_-'.includes(draft.marks[cell]!)) draft.marks[cell] = ' ';
    if (terrain !== HOME) return;
    draft.marks[cell] = ' ';
    clearLines(draft, cell);
    for (const near of cellsIn(maze, growArea(maze, areaOf(maze, [cell]))))
      if (draft.marks[near] === '#' && !outerSides(maze, near)) putMark(draft, near, ' ');
  });
}

function buildHouse(draft: Sketch, { floor, doors, ghosts }: Plan): void {
  for (const cell of cellsIn(draft, growArea(draft, floor))) draft.marks[cell] = '#';
  for (const cell of cellsIn(draft, floor)) putMark(draft, cell, ghosts.get(cell) ?? '_');
  const doorsteps = doors.map((door) => {
    putMark(draft, door, '-');
    const doorstep = neighbourOf(draft, door, wayOut(draft, floor, door)!);
    if ('#='.includes(draft.marks[doorstep]!)) putMark(draft, doorstep, ' ');
    return doorstep;
  });
  for (const side of [RIGHT, DOWN] as const)
    if (doorsteps[1] !== undefined && neighbourOf(draft, doorsteps[0]!, side) === doorsteps[1])
      setLine(draft, doorsteps[0]!, side, false);
}

/** The house stays whole, so it stops at the maze's edge. A door that comes up against that goes to another side. */
function moved(sketch: Sketch, plan: Plan, from: Point, to: Point): Plan {
  const [left, top, right, bottom] = plan.floor;
  const across = clamp(to.x - from.x, 1 - left, sketch.width - 1 - right);
  const down = clamp(to.y - from.y, 1 - top, sketch.height - 1 - bottom);
  const shift = (cell: number): number => cell + across + down * sketch.width;
  const floor: Area = [left + across, top + down, right + across, bottom + down];
  const doors = plan.doors.map(shift);
  return {
    floor,
    doors: doors.every((door) => wayOut(sketch, floor, door) !== undefined)
      ? doors
      : usualDoors(sketch, floor),
    ghosts: new Map(Array.from(plan.ghosts, ([cell, mark]) => [shift(cell), mark])),
  };
}

/** From one corner of its ring to the other, or round a cell that is tapped. Mirror centres it. */
function drawn(sketch: Sketch, from: Point, to: Point, isMirrored: boolean): Plan {
  const { width, height } = sketch;
  const isTap = from.x === to.x && from.y === to.y;
  const span = (one: number, other: number, reach: number, size: number): [number, number] => {
    const length = clamp(isTap ? 2 * reach - 1 : Math.abs(one - other) - 1, 1, size - 2);
    const first = clamp(Math.min(one, other) + 1 - (isTap ? reach : 0), 1, size - 1 - length);
    return [first, first + length];
  };
  const middle = isMirrored && isTap ? (width - 1) >> 1 : undefined;
  let [left, right] = span(middle ?? from.x, middle ?? to.x, TAP_REACH.x, width);
  const [top, bottom] = span(from.y, to.y, TAP_REACH.y, height);
  if (isMirrored) [left, right] = [Math.min(left, width - right), Math.max(right, width - left)];
  const floor: Area = [left, top, right, bottom];
  return { floor, doors: usualDoors(sketch, floor), ghosts: new Map() };
}

/** A tap on the door seals it, and one elsewhere on the ring puts it there. */
function withDoorAt(sketch: Sketch, plan: Plan, cell: number): Plan | undefined {
  if (plan.doors.includes(cell)) return { ...plan, doors: [] };
  return wayOut(sketch, plan.floor, cell) === undefined ? undefined : { ...plan, doors: [cell] };
}

/** The sketch after a stroke of the House tool between two cells. `maze` is what the sketch built before it. */
export function strokeHouse(
  sketch: Sketch,
  maze: Maze,
  first: number,
  last: number,
  isMirrored: boolean,
): Sketch {
  if (Math.min(sketch.width, sketch.height) < 3) return sketch;
  const [from, to] = [first, last].map((cell) => ({ x: columnOf(sketch, cell), y: rowOf(sketch, cell) })) as [
    Point,
    Point,
  ];
  const old = planOf(sketch, maze);
  const isHeld = old && cellsIn(sketch, growArea(sketch, old.floor)).includes(first);
  const plan = !isHeld
    ? drawn(sketch, from, to, isMirrored)
    : first === last
      ? withDoorAt(sketch, old, first)
      : moved(sketch, old, from, to);
  if (!plan) return sketch;
  const draft = draftOf(sketch);
  removeHouse(draft, maze);
  buildHouse(draft, plan);
  return draft;
}
