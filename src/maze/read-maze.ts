import { bit, type Direction, DIRECTIONS, STEP_X, STEP_Y } from './direction.ts';
import {
  BARRIER,
  columnOf,
  DOOR,
  DOT,
  HOME,
  leavesMaze,
  type Maze,
  neighbourOf,
  rowOf,
  type Size,
  SOLID,
  YUMMY,
} from './maze.ts';

interface Mark {
  readonly food?: number;
  readonly terrain?: number;
  readonly start?: 'pacman' | 'ghost';
}

type Legend = Readonly<Record<string, Mark>>;

const SYMBOLS: Legend = {
  ' ': {},
  '#': { terrain: SOLID },
  _: { terrain: HOME },
  '-': { terrain: DOOR },
  '=': { terrain: BARRIER },
  '.': { food: DOT },
  o: { food: YUMMY },
  P: { start: 'pacman' },
  G: { start: 'ghost' },
};

const LETTERS: Legend = {
  ' ': { food: DOT },
  O: {},
  X: { terrain: SOLID },
  W: { terrain: BARRIER },
  B: { food: YUMMY },
  P: { start: 'pacman' },
  z: { start: 'ghost' },
  s: { start: 'ghost' },
  b: { start: 'ghost' },
  c: { start: 'ghost' },
};

/** A maze as somebody drew it: one character per cell, and perhaps lines between cells. */
interface Drawing extends Size {
  readonly walls: Maze['walls'];
  readonly legend: Legend;
  characterAt(column: number, row: number): string;
  hasLine(column: number, row: number, side: Direction): boolean;
}

/** Cells stand at odd positions, with `|` and `-` between them and `+` at their corners. */
function lineDrawing(rows: readonly string[]): Drawing {
  const at = (x: number, y: number): string => rows[y]?.[x] ?? ' ';
  return {
    walls: 'lines',
    legend: SYMBOLS,
    width: rows[0]!.trimEnd().length >> 1,
    height: rows.length >> 1,
    characterAt: (column, row) => at(2 * column + 1, 2 * row + 1),
    hasLine: (column, row, side) => at(2 * column + 1 + STEP_X[side], 2 * row + 1 + STEP_Y[side]) !== ' ',
  };
}

function blockDrawing(rows: readonly string[]): Drawing {
  const uses = (character: string): boolean => rows.some((row) => row.includes(character));
  return {
    walls: 'blocks',
    legend: uses('X') && !uses('#') ? LETTERS : SYMBOLS,
    width: Math.max(...rows.map((row) => row.length)),
    height: rows.length,
    characterAt: (column, row) => rows[row]![column] ?? ' ',
    hasLine: () => false,
  };
}

const placeOf = (size: Size, cell: number): string =>
  `row ${rowOf(size, cell) + 1}, column ${columnOf(size, cell) + 1}`;

const characterOf = (drawing: Drawing, cell: number): string =>
  drawing.characterAt(columnOf(drawing, cell), rowOf(drawing, cell));

function markAt(drawing: Drawing, cell: number): Mark {
  const character = characterOf(drawing, cell);
  const mark = drawing.legend[character];
  if (!mark) throw new Error(`Unknown mark "${character}" at ${placeOf(drawing, cell)}.`);
  return mark;
}

function wallsOf(drawing: Drawing, terrain: Uint8Array, cell: number): number {
  const isSolid = terrain[cell]! & SOLID;
  let walls = 0;
  for (const side of DIRECTIONS) {
    const facesSolid = terrain[neighbourOf(drawing, cell, side)]! & SOLID;
    const isWalled = isSolid
      ? !facesSolid || leavesMaze(drawing, cell, side)
      : facesSolid || drawing.hasLine(columnOf(drawing, cell), rowOf(drawing, cell), side);
    if (isWalled) walls |= bit(side);
  }
  return walls;
}

/** A ghost that is drawn beside the floor of a house stands on that floor. */
function spreadHome(size: Size, terrain: Uint8Array, marks: readonly Mark[]): void {
  const home = [...terrain.keys()].filter((cell) => terrain[cell] === HOME);
  for (const cell of home) {
    for (const side of DIRECTIONS) {
      const next = neighbourOf(size, cell, side);
      if (marks[next]!.start !== 'ghost' || terrain[next] === HOME) continue;
      terrain[next] = HOME;
      home.push(next);
    }
  }
}

/** A blank line inside a drawing is a row: an empty corridor that wraps. */
function rowsOf(text: string): string[] {
  const lines = text.split(/\r?\n/).filter((line) => !line.startsWith('//'));
  const isDrawn = (line: string): boolean => line.trim() !== '';
  if (!lines.some(isDrawn)) throw new Error('The maze has no rows.');
  return lines.slice(lines.findIndex(isDrawn), lines.findLastIndex(isDrawn) + 1);
}

/** Turns a drawing into the bytes that the engine plays on. Lines that start with `//` are comments. */
export function readMaze(text: string): Maze {
  const rows = rowsOf(text);
  const drawing = rows[0]!.startsWith('+') ? lineDrawing(rows) : blockDrawing(rows);
  const marks = Array.from({ length: drawing.width * drawing.height }, (_, cell) => markAt(drawing, cell));
  const terrain = Uint8Array.from(marks, (mark) => mark.terrain ?? 0);
  spreadHome(drawing, terrain, marks);
  const startsOf = (who: Mark['start']): number[] =>
    marks.flatMap((mark, cell) => (mark.start === who ? [cell] : []));
  const [pacmanStart, secondStart] = startsOf('pacman');
  if (pacmanStart === undefined) throw new Error('The maze has no start: mark one cell with P.');
  if (secondStart !== undefined)
    throw new Error(`The maze has a second P at ${placeOf(drawing, secondStart)}.`);
  const ghostStarts = startsOf('ghost');
  return {
    width: drawing.width,
    height: drawing.height,
    walls: drawing.walls,
    cells: Uint8Array.from(marks, (mark, cell) => (mark.food ?? 0) | wallsOf(drawing, terrain, cell)),
    terrain,
    pacmanStart,
    ghostStarts,
    ghostMarks: ghostStarts.map((cell) => characterOf(drawing, cell)).join(''),
  };
}
