import editorSheet from '../../../assets/sprites/editor.sprites';
import type { OutlinedWalls } from '../../games/look.ts';
import { game as pocket } from '../../games/pocket/index.ts';
import { BARRIER, CELL, columnOf, DOOR, DOT, HOME, type Maze, rowOf, YUMMY } from '../../maze/maze.ts';
import { isVisible } from '../../platform/page.ts';
import { paintOutlinedWalls } from '../../view/outlined-walls.ts';
import { Sprites } from '../../view/sprites.ts';
import { createSurface, release, type Surface } from '../../view/surface.ts';
import type { Review } from './review.ts';

export const SHEETS = [...pocket.look.sheets, editorSheet];
/** Pixels round the cells, for a wall that stands on their outer edge. */
const MARGIN = 2;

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

/** The first column and row, and those just past the last. */
type Area = [left: number, top: number, right: number, bottom: number];

function appearanceOf({ maze, faults, defaults }: Review): Int32Array {
  const looks = new Int32Array(maze.cells).map((byte, cell) => byte + maze.terrain[cell]! * TERRAIN);
  const flag = (cells: readonly number[], bit: number): void =>
    cells.forEach((cell) => (looks[cell]! |= bit));
  flag([maze.pacmanStart], PACMAN);
  flag(maze.ghostStarts, GHOST);
  flag(faults, FAULT);
  flag(defaults, DEFAULT);
  return looks;
}

const grow = (maze: Maze, [left, top, right, bottom]: Area): Area => [
  Math.max(left - 1, 0),
  Math.max(top - 1, 0),
  Math.min(right + 1, maze.width),
  Math.min(bottom + 1, maze.height),
];

function cellsIn(maze: Maze, [left, top, right, bottom]: Area): number[] {
  const cells: number[] = [];
  for (let row = top; row < bottom; row++)
    for (let column = left; column < right; column++) cells.push(row * maze.width + column);
  return cells;
}

/** Calls back whenever a canvas may have been wiped. Returns the way to stop. */
export function whenWiped(canvas: HTMLCanvasElement, restore: () => void): () => void {
  canvas.addEventListener('contextrestored', restore);
  const stop = isVisible.listen((isShown) => isShown && restore());
  return () => {
    stop();
    canvas.removeEventListener('contextrestored', restore);
  };
}

/** A maze as the game would show it, with its problems. Only cells that have changed are painted again. */
export class Picture {
  readonly surface: Surface;
  readonly #sprites = new Sprites(SHEETS);
  readonly #painted: Int32Array;

  constructor(maze: Maze) {
    this.surface = createSurface(maze.width * CELL + 2 * MARGIN, maze.height * CELL + 2 * MARGIN, false);
    this.#painted = new Int32Array(maze.cells.length).fill(-1);
  }

  paint(review: Review, inView: Area = [0, 0, Infinity, Infinity]): void {
    const { maze } = review;
    const looks = appearanceOf(review);
    // One patch for each quarter, or a mirrored stroke or a tunnel would take in all between its ends.
    const patches: Area[] = [];
    for (const cell of cellsIn(maze, grow(maze, inView))) {
      if (looks[cell] === this.#painted[cell]) continue;
      this.#painted[cell] = looks[cell]!;
      const [x, y] = [columnOf(maze, cell), rowOf(maze, cell)];
      const quarter = Number(2 * x < maze.width) + 2 * Number(2 * y < maze.height);
      const [left, top, right] = patches[quarter] ?? [x, y, x];
      patches[quarter] = [Math.min(left, x), top, Math.max(right, x + 1), y + 1];
    }
    // A wall reaches into the cells round it.
    patches.forEach((patch) => this.#patch(maze, looks, grow(maze, patch)));
  }

  /** Notes that the canvas no longer holds what was painted. */
  forget(): void {
    this.#painted.fill(-1);
    this.#sprites.release();
  }

  release(): void {
    this.forget();
    release(this.surface);
  }

  #patch(maze: Maze, looks: Int32Array, area: Area): void {
    // The walls are painted as a small maze, whose false outer edge is then left behind.
    const around = grow(maze, area);
    const [left, top, right, bottom] = around;
    const [width, height] = [right - left, bottom - top];
    const cells = cellsIn(maze, around);
    const cut = (layer: Uint8Array): Uint8Array => new Uint8Array(cells.map((cell) => layer[cell]!));
    const part = { ...maze, width, height, cells: cut(maze.cells), terrain: cut(maze.terrain) };
    const scrap = createSurface(width * CELL + 2 * MARGIN, height * CELL + 2 * MARGIN, false);
    paintOutlinedWalls(scrap, part, pocket.look.walls(1) as OutlinedWalls, pocket.look.palette.floor, MARGIN);
    cells.forEach((cell, index) =>
      this.#furnish(
        scrap,
        looks[cell]!,
        MARGIN + columnOf(part, index) * CELL,
        MARGIN + rowOf(part, index) * CELL,
      ),
    );
    const [x, y] = [area[0] * CELL, area[1] * CELL];
    const size = [area[2] * CELL + 2 * MARGIN - x, area[3] * CELL + 2 * MARGIN - y] as const;
    this.surface.drawImage(scrap.canvas, x - left * CELL, y - top * CELL, ...size, x, y, ...size);
    release(scrap);
  }

  #furnish(surface: Surface, look: number, x: number, y: number): void {
    for (const [bit, colour] of TINTS) {
      if (!(look & bit)) continue;
      surface.fillStyle = colour;
      surface.fillRect(x, y, CELL, CELL);
    }
    for (const [bit, name] of LAYERS) {
      if (!(look & bit)) continue;
      const { width, height, surface: frames } = this.#sprites.get(name);
      const frame = name === 'pacman.right' ? height : 0;
      surface.drawImage(
        frames.canvas,
        0,
        frame,
        width,
        height,
        x + (CELL - width) / 2,
        y + (CELL - height) / 2,
        width,
        height,
      );
    }
  }
}
