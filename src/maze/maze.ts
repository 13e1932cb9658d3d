import { bit, type Direction, type Directions, DIRECTIONS, STEP_X, STEP_Y } from './direction.ts';

/** The side of a cell, in pixels. */
export const CELL = 16;

// A cell's byte. Bits 1, 2, 4 and 8 are its walls: left, above, right and below.
export const WALLS = 15;
export const DOT = 16;
export const YUMMY = 32;
export const FOOD = DOT | YUMMY;

// The terrain layer: what never changes in play.
export const SOLID = 1;
/** The floor of the ghosts' house. Only their scripted paths lead there. */
export const HOME = 2;
export const DOOR = 4;
/** Stops ghosts and lets Pacman through. */
export const BARRIER = 8;

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** Cells are numbered row by row from the top left. */
export interface Maze extends Size {
  /** Whether walls are lines on the cells' edges or whole cells. */
  readonly walls: 'lines' | 'blocks';
  readonly cells: Uint8Array;
  readonly terrain: Uint8Array;
  readonly pacmanStart: number;
  readonly ghostStarts: readonly number[];
  /** The character drawn on each of `ghostStarts`, from which a game may tell who starts there. */
  readonly ghostMarks: string;
  /** Where ghosts appear from a house with no door. Only a maze with such a house has it. */
  readonly outlet?: number;
}

export const columnOf = (size: Size, cell: number): number => cell % size.width;
export const rowOf = (size: Size, cell: number): number => (cell - columnOf(size, cell)) / size.width;

/** Coordinates up to one maze outside the edges wrap around. */
export function cellAt({ width, height }: Size, column: number, row: number): number {
  return ((row + height) % height) * width + ((column + width) % width);
}

export function neighbourOf(size: Size, cell: number, direction: Direction): number {
  return cellAt(size, columnOf(size, cell) + STEP_X[direction], rowOf(size, cell) + STEP_Y[direction]);
}

export function isInside({ width, height }: Size, column: number, row: number): boolean {
  return column >= 0 && column < width && row >= 0 && row < height;
}

/** Whether a step from this cell crosses the maze's outer edge. */
export function leavesMaze(size: Size, cell: number, direction: Direction): boolean {
  return !isInside(size, columnOf(size, cell) + STEP_X[direction], rowOf(size, cell) + STEP_Y[direction]);
}

/** The sides of a cell that are on the maze's outer edge. */
export const outerSides = (size: Size, cell: number): Directions =>
  DIRECTIONS.reduce<Directions>(
    (sides, side) => (leavesMaze(size, cell, side) ? sides | bit(side) : sides),
    0,
  );

export function countCells(cells: Uint8Array, bits: number): number {
  return cells.reduce((count, byte) => (byte & bits ? count + 1 : count), 0);
}

/** For messages. Rows and columns count from 1, as in a text editor. */
export const describeCell = (size: Size, cell: number): string =>
  `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;
