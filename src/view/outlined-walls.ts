// Walls are whatever lies far enough from the middle lines of the corridors. That one rule draws thin
// walls and blocks alike. It is applied to tiles centred on the cells' corners, of which few are distinct.
import type { OutlinedWalls } from '../games/look.ts';
import { type Direction, DOWN, has, RIGHT, opposite } from '../maze/direction.ts';
import { CELL, cellAt, isInside, type Maze, SOLID } from '../maze/maze.ts';
import { plot, type Surface } from './surface.ts';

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
  return Math.hypot(Math.max(beyondX + radius, 0), Math.max(beyondY + radius, 0)) - radius;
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

function paintTile(shape: number, style: OutlinedWalls, floor: string): ImageData {
  const tile = new ImageData(CELL, CELL);
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++) {
      const depth = Math.floor(depthAt(shape, x + 0.5, y + 0.5, style));
      plot(tile, x, y, depth < 0 ? floor : (style.shades[depth] ?? style.shades.at(-1)!));
    }
  }
  return tile;
}

/** Paints the floor and the walls, with the maze's top left corner at (margin, margin). */
export function paintOutlinedWalls(
  surface: Surface,
  maze: Maze,
  style: OutlinedWalls,
  floor: string,
  margin: number,
): void {
  const tiles: ImageData[] = [];
  const origin = margin + CELL / 2;
  for (let row = -1; row < maze.height; row++) {
    for (let column = -1; column < maze.width; column++) {
      const shape = shapeAt(maze, column, row);
      const tile = (tiles[shape] ??= paintTile(shape, style, floor));
      surface.putImageData(tile, origin + column * CELL, origin + row * CELL);
    }
  }
}
