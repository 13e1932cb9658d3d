import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Look } from '../games/look.ts';
import { type Area, cellsIn, grow } from '../maze/area.ts';
import { CELL, DOT, type Maze } from '../maze/maze.ts';
import { type BackdropPainter, backdropPainter } from './backdrop.ts';
import { BitmapBrush } from './bitmap-brush.ts';
import { Bitmap } from './bitmap.ts';
import { isLarge } from './camera.ts';
import type { Sprites } from './sprites.ts';
import { release, type Surface, surfaceOf } from './surface.ts';

/** Cells along a block's side. One holds all of a small maze. Three of a large maze's may be painted in one frame. */
const BLOCK_CELLS = { small: 34, large: 17 } as const;
const keyOf = (left: number, top: number): number => (top << 12) + left;

interface Block {
  readonly area: Area;
  readonly backdrop: Bitmap;
  /** The backdrop with its dots. */
  surface: Surface | undefined;
}

/**
 * The walls and dots, drawn once offscreen. From then on only an eaten dot is patched out.
 * A large maze is many blocks, each painted when it comes into view.
 */
export class MazeBuffer {
  readonly maze: Maze;
  /** Room round the cells for a wall that stands on their outer edge. */
  readonly margin: number;
  readonly #game: GameController;
  readonly #sprites: Sprites;
  readonly #paintBackdrop: BackdropPainter;
  readonly #side: number;
  readonly #blocks = new Map<number, Block>();

  constructor(game: GameController, look: Look, sprites: Sprites) {
    this.maze = game.maze;
    this.margin = game.maze.walls === 'lines' ? 2 : 0;
    this.#game = game;
    this.#sprites = sprites;
    this.#paintBackdrop = backdropPainter(game, look, sprites);
    this.#side = BLOCK_CELLS[isLarge(game.maze) ? 'large' : 'small'] * CELL;
  }

  /** Draws a rectangle of the maze at the same place on a surface. */
  copyTo(surface: Surface, left: number, top: number, right: number, bottom: number): void {
    const { maze, margin } = this;
    // Safari draws nothing from a rectangle that sticks out of its source.
    const endX = Math.min(right, maze.width * CELL + margin);
    const endY = Math.min(bottom, maze.height * CELL + margin);
    for (let y = Math.max(top, 0 - margin), down; y < endY; y += down) {
      const blockTop = this.#blockStart(y);
      down = Math.min(endY, blockTop + this.#side) - y;
      for (let x = Math.max(left, 0 - margin), across; x < endX; x += across) {
        const blockLeft = this.#blockStart(x);
        across = Math.min(endX, blockLeft + this.#side) - x;
        const block = this.#blocks.get(keyOf(blockLeft, blockTop)) ?? this.#addBlock(blockLeft, blockTop);
        const { canvas } = (block.surface ??= this.#withDots(block));
        surface.drawImage(canvas, x - blockLeft, y - blockTop, across, down, x, y, across, down);
      }
    }
  }

  removeDot(cell: number): void {
    const { x, y } = pointOf(this.maze, cell);
    const left = this.#blockStart(x);
    const top = this.#blockStart(y);
    const block = this.#blocks.get(keyOf(left, top));
    block?.surface?.putImageData(block.backdrop.image, 0, 0, x - left, y - top, CELL, CELL);
  }

  /** Frees its canvases. They are painted again as needed, with the dots that are there then. */
  release(): void {
    for (const block of this.#blocks.values()) {
      release(block.surface);
      block.surface = undefined;
    }
  }

  /** Blocks begin a cell outside the maze, to take in its margin. */
  #blockStart(coordinate: number): number {
    return coordinate - ((coordinate + CELL) % this.#side);
  }

  #addBlock(left: number, top: number): Block {
    const { maze, margin } = this;
    const right = left + this.#side;
    const bottom = top + this.#side;
    const area = grow(maze, [left, top, right, bottom].map((edge) => edge / CELL) as Area, 0);
    const backdrop = new Bitmap(
      left,
      top,
      Math.min(right, maze.width * CELL + margin) - left,
      Math.min(bottom, maze.height * CELL + margin) - top,
    );
    const block = { area, backdrop, surface: undefined };
    this.#paintBackdrop(backdrop, area);
    this.#blocks.set(keyOf(left, top), block);
    return block;
  }

  #withDots({ area, backdrop }: Block): Surface {
    const { maze } = this;
    const brush = new BitmapBrush(backdrop, maze, this.#sprites);
    const bare = backdrop.pixels.slice();
    for (const cell of cellsIn(maze, area))
      if (this.#game.state.cells[cell]! & DOT) brush.draw('dot', cell, pointOf(maze, cell));
    const surface = surfaceOf(backdrop, false);
    backdrop.pixels.set(bare);
    return surface;
  }
}
