import { bit, type Direction, DIRECTIONS, has, opposite } from './direction.ts';
import {
  BARRIER,
  DOOR,
  DOT,
  HOME,
  leavesMaze,
  type Maze,
  neighbourOf,
  type Size,
  SOLID,
  WALLS,
  YUMMY,
} from './maze.ts';
import { repairHouse } from './repair-house.ts';

/** The most cells along a side, ghost starts in a maze, and bytes in its text. */
export const LIMITS = { side: 128, ghosts: 500, bytes: 256 * 1024 } as const;

/** A maze as it is drawn, perhaps unfinished. */
export interface Sketch extends Size {
  readonly walls: Maze['walls'];
  /** One of `MARKS` per cell. */
  readonly marks: string[];
  /** Each cell's thin walls, as wall bits. Either neighbour's bit makes a wall. Unused among blocks. */
  readonly lines: Uint8Array;
}

/** Any ghost, then Craft's four mobs. */
const GHOST_MARKS = 'Gzsbc';
export const MARKS = ` #.oP_-=${GHOST_MARKS}`;

const TERRAINS: Readonly<Record<string, number>> = { '#': SOLID, _: HOME, '-': DOOR, '=': BARRIER };

export const isGhostMark = (mark: string): boolean => GHOST_MARKS.includes(mark);

export function hasLine(sketch: Sketch, cell: number, side: Direction): boolean {
  return (
    has(sketch.lines[cell]!, side) ||
    (has(sketch.lines[neighbourOf(sketch, cell, side)]!, opposite(side)) && !leavesMaze(sketch, cell, side))
  );
}

/** Solid cells are outlined as one shape. */
function wallsOf(sketch: Sketch, terrain: Uint8Array, cell: number): number {
  let walls = 0;
  for (const side of DIRECTIONS) {
    const facesSolid = terrain[neighbourOf(sketch, cell, side)] === SOLID;
    const isWalled =
      terrain[cell] === SOLID
        ? !facesSolid || leavesMaze(sketch, cell, side)
        : facesSolid || (sketch.walls === 'lines' && hasLine(sketch, cell, side));
    if (isWalled) walls |= bit(side);
  }
  return walls;
}

/** A sketch as a Maze, with no defaults filled in. With no P, the start is -1. */
export function mazeAsDrawn(sketch: Sketch, notes: string[] = []): Maze {
  const { width, height, walls, marks } = sketch;
  const terrain = new Uint8Array(marks.length);
  const cells = new Uint8Array(marks.length);
  const ghostStarts: number[] = [];
  marks.forEach((mark, cell) => {
    if (mark === '.') cells[cell] = DOT;
    else if (mark === 'o') cells[cell] = YUMMY;
    else if (isGhostMark(mark)) ghostStarts.push(cell);
    else terrain[cell] = TERRAINS[mark] ?? 0;
  });
  for (let cell = 0; cell < cells.length; cell++) cells[cell]! |= wallsOf(sketch, terrain, cell);
  const ghostMarks = ghostStarts.map((cell) => marks[cell]).join('');
  const maze = {
    width,
    height,
    walls,
    cells,
    terrain,
    pacmanStart: marks.indexOf('P'),
    ghostStarts,
    ghostMarks,
  };
  return { ...maze, terrain: repairHouse(maze, notes) };
}

/** A cell has one mark, so food under a start is left out. */
export function sketchOf(maze: Maze): Sketch {
  const { width, height, walls, cells, terrain } = maze;
  const marks = Array.from(cells, (byte, cell): string =>
    byte & YUMMY
      ? 'o'
      : byte & DOT
        ? '.'
        : (Object.keys(TERRAINS).find((mark) => TERRAINS[mark] === terrain[cell]) ?? ' '),
  );
  maze.ghostStarts.forEach((cell, id) => (marks[cell] = maze.ghostMarks[id] ?? 'G'));
  marks[maze.pacmanStart] = 'P';
  return { width, height, walls, marks, lines: cells.map((byte) => (walls === 'lines' ? byte & WALLS : 0)) };
}
