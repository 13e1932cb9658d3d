// A pixel is wall if it is far enough from every corridor's centre line. This draws both thin walls and blocks.
// It is worked out for tiles centred on the cells' corners, because few of those are distinct.
import type { OutlinedWalls } from '../games/look.ts';
import { clamp } from '../maze/clamp.ts';
import { type Direction, DOWN, has, RIGHT, opposite } from '../maze/direction.ts';
import { CELL, cellAt, isInside, type Maze, SOLID } from '../maze/maze.ts';
import { type Bitmap, pixelOf, type Pixels } from './bitmap.ts';

// A tile's corners are the middles of four cells. Its shape says which of its sides are corridors, and
// which of its corners are floor.
const [TOP, BOTTOM, LEFT_SIDE, RIGHT_SIDE] = [1, 2, 4, 8];
const FIRST_CORNER = 16;

function isFloor(maze: Maze, column: number, row: number): boolean {
  return isInside(maze, column, row) && !(maze.terrain[cellAt(maze, column, row)]! & SOLID);
}

/** Whether a corridor runs right or down from this cell. Either end may lie outside the maze. */
function isOpen(maze: Maze, column: number, row: number, direction: Direction): boolean {
  const lacksWall = (x: number, y: number, side: Direction): boolean =>
    isFloor(maze, x, y) && !has(maze.cells[cellAt(maze, x, y)]!, side);
  const [nextColumn, nextRow] = direction === RIGHT ? [column + 1, row] : [column, row + 1];
  return lacksWall(column, row, direction) || lacksWall(nextColumn, nextRow, opposite(direction));
}

function shapeAt(maze: Maze, column: number, row: number): number {
  let shape = 0;
  if (isOpen(maze, column, row, RIGHT)) shape |= TOP;
  if (isOpen(maze, column, row + 1, RIGHT)) shape |= BOTTOM;
  if (isOpen(maze, column, row, DOWN)) shape |= LEFT_SIDE;
  if (isOpen(maze, column + 1, row, DOWN)) shape |= RIGHT_SIDE;
  for (let corner = 0; corner < 4; corner++) {
    if (isFloor(maze, column + (corner & 1), row + (corner >> 1))) shape |= FIRST_CORNER << corner;
  }
  return shape;
}

/** How far outside a box with rounded corners a point is, given how far it is beyond each pair of sides. */
function outside(beyondX: number, beyondY: number, radius: number): number {
  return Math.sqrt(Math.max(beyondX + radius, 0) ** 2 + Math.max(beyondY + radius, 0) ** 2) - radius;
}

/** Pixels into the wall; negative on the floor. */
function depthAt(
  shape: number,
  x: number,
  y: number,
  { clearance, cornerRadius, shades }: OutlinedWalls,
): number {
  if ((shape & 15) === 15) return -1;
  const from = (side: number, distance: number): number => (shape & side ? distance - clearance : Infinity);
  const across = Math.min(from(LEFT_SIDE, x), from(RIGHT_SIDE, CELL - x));
  const down = Math.min(from(TOP, y), from(BOTTOM, CELL - y));
  let depth = -outside(-across, -down, Math.max(cornerRadius, shades.length));
  for (let corner = 0; corner < 4; corner++) {
    if (!(shape & (FIRST_CORNER << corner))) continue;
    const dx = corner & 1 ? CELL - x : x;
    const dy = corner & 2 ? CELL - y : y;
    depth = Math.min(depth, outside(dx - clearance, dy - clearance, cornerRadius));
  }
  return depth;
}

function paintTile(shape: number, style: OutlinedWalls, floor: string): Pixels {
  const colours = [floor, ...style.shades].map(pixelOf);
  const pixels = new Int32Array(CELL * CELL).map((_, at) => {
    const depth = Math.floor(depthAt(shape, (at % CELL) + 0.5, Math.floor(at / CELL) + 0.5, style));
    return colours[clamp(depth + 1, 0, style.shades.length)]!;
  });
  return { pixels, width: CELL, height: CELL };
}

const startOf = (index: number): number => index * CELL + CELL / 2;

/** Returns a function that paints the floor and walls that a bitmap covers. It caches its tiles. */
export function wallPainter(style: OutlinedWalls, floor: string): (bitmap: Bitmap, maze: Maze) => void {
  const tiles: Pixels[] = [];
  return (bitmap, maze) => {
    const { left, top, width, height } = bitmap;
    for (let row = Math.floor(top / CELL - 0.5); startOf(row) < top + height; row++) {
      for (let column = Math.floor(left / CELL - 0.5); startOf(column) < left + width; column++) {
        const shape = shapeAt(maze, column, row);
        bitmap.stamp((tiles[shape] ??= paintTile(shape, style, floor)), 0, startOf(column), startOf(row));
      }
    }
  };
}
