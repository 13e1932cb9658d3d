import { pointOf } from '../../../engine/movement.ts';
import type { Point } from '../../../engine/state.ts';
import type { Brush, OutlinedWalls } from '../../../games/look.ts';
import { baseGame } from '../../../games/pocket/base-game.ts';
import { type Area, cellsIn, growArea } from '../../../maze/area.ts';
import { BARRIER, CELL, columnOf, DOOR, DOT, HOME, type Maze, rowOf, YUMMY } from '../../../maze/maze.ts';
import { BitmapBrush } from '../../../view/bitmap-brush.ts';
import { Bitmap } from '../../../view/bitmap.ts';
import { wallPainter } from '../../../view/outlined-walls.ts';
import { Sprites } from '../../../view/sprites.ts';
import { createSurface, releaseSurface, type Surface } from '../../../view/surface.ts';
import type { SketchCheck } from './check-sketch.ts';
import { SHEETS } from './sprites.ts';

/** Pixels round the cells, for a wall that stands on their outer edge. */
const MARGIN = 2;
/** The most cells along a side of one patch. */
const PATCH = 32;
/** Every patch is painted in this, with the cells round it. Fresh memory costs more than the painting. */
const SCRATCH = new Uint8ClampedArray(4 * ((PATCH + 2) * CELL + 2 * MARGIN) ** 2);
const paintWalls = wallPainter(baseGame.look.walls(1) as OutlinedWalls, baseGame.look.palette.floor);

// A cell's appearance is one number: its byte, then its terrain, then these.
const TERRAIN = 256;
const [PACMAN, GHOST, FAULT, DEFAULT] = [1 << 16, 1 << 17, 1 << 18, 1 << 19];

const TINTS: readonly [number, string][] = [
  [HOME * TERRAIN, '#b878ff30'],
  [DEFAULT, '#ffd23f70'],
  [FAULT, '#ff2a4ab0'],
];
const LAYERS: readonly [number, string][] = [
  [DOOR * TERRAIN, 'door'],
  [BARRIER * TERRAIN, 'barrier'],
  [DOT, 'dot'],
  [YUMMY, 'yummy'],
  [GHOST, 'ghost'],
  [GHOST, 'eyes.right'],
  [PACMAN, 'pacman.right'],
];

function appearanceOf({ maze, faults, defaults, drawnGhosts }: SketchCheck): Int32Array {
  const looks = new Int32Array(maze.cells).map((byte, cell) => byte + maze.terrain[cell]! * TERRAIN);
  const flag = (cells: readonly number[], bit: number): void =>
    cells.forEach((cell) => (looks[cell]! |= bit));
  flag([maze.pacmanStart], PACMAN);
  flag(maze.ghostStarts, GHOST);
  flag(drawnGhosts, GHOST);
  flag(faults, FAULT);
  flag(defaults, DEFAULT);
  return looks;
}

function drawContents(brush: Brush, look: number, at: Point): void {
  for (const [bit, colour] of TINTS) if (look & bit) brush.fill(colour, at.x, at.y, CELL, CELL);
  // Pacman's second frame has his mouth open.
  for (const [bit, name] of LAYERS) if (look & bit) brush.draw(name, Number(bit === PACMAN), at);
}

/** A maze as the game would show it, with its problems. Only cells that have changed are painted again. */
export class MazeCanvas {
  readonly surface: Surface;
  readonly #sprites = new Sprites(SHEETS);
  readonly #painted: Int32Array;

  constructor(maze: Maze) {
    this.surface = createSurface(maze.width * CELL + 2 * MARGIN, maze.height * CELL + 2 * MARGIN, false);
    this.#painted = new Int32Array(maze.cells.length).fill(-1);
  }

  paint(review: SketchCheck, inView: Area = [0, 0, Infinity, Infinity]): void {
    const { maze } = review;
    const looks = appearanceOf(review);
    // A single patch for a mirrored stroke or a tunnel would take in all between its ends.
    const patches: Area[] = [];
    for (const cell of cellsIn(maze, growArea(maze, inView))) {
      if (looks[cell] === this.#painted[cell]) continue;
      this.#painted[cell] = looks[cell]!;
      const [x, y] = [columnOf(maze, cell), rowOf(maze, cell)];
      const place = Math.floor(y / PATCH) * PATCH + Math.floor(x / PATCH);
      const patch = (patches[place] ??= [x, y, x, y]);
      patch[0] = Math.min(patch[0], x);
      patch[2] = Math.max(patch[2], x + 1);
      patch[3] = y + 1;
    }
    // A wall reaches into the cells round it.
    patches.forEach((patch) => this.#patch(maze, looks, growArea(maze, patch)));
  }

  /** Notes that the canvas no longer holds what was painted. */
  forget(): void {
    this.#painted.fill(-1);
  }

  release(): void {
    releaseSurface(this.surface);
  }

  #patch(maze: Maze, looks: Int32Array, area: Area): void {
    const [left, top, right, bottom] = area.map((edge) => edge * CELL) as Area;
    const width = right - left + 2 * MARGIN;
    const height = bottom - top + 2 * MARGIN;
    const image = new ImageData(SCRATCH.subarray(0, 4 * width * height), width, height);
    const bitmap = new Bitmap(left - MARGIN, top - MARGIN, width, height, image);
    const brush = new BitmapBrush(bitmap, maze, this.#sprites);
    paintWalls(bitmap, maze);
    for (const cell of cellsIn(maze, growArea(maze, area)))
      drawContents(brush, looks[cell]!, pointOf(maze, cell));
    this.surface.putImageData(image, left, top);
  }
}
