import type { GameController } from '../engine/game-controller.ts';
import { cellOf, pointOf } from '../engine/movement.ts';
import type { Look } from '../games/look.ts';
import { CELL, DOT, type Maze } from '../maze/maze.ts';
import { paintBackdrop } from './backdrop.ts';
import { BitmapBrush } from './bitmap-brush.ts';
import { Bitmap } from './bitmap.ts';
import type { Sprites } from './sprites.ts';
import { release, type Surface, surfaceOf } from './surface.ts';

/** Blocks begin a cell outside the maze, so that the first holds all of a maze that is shown whole. */
const BLOCK = 34 * CELL;
const blockStart = (coordinate: number): number => coordinate - ((coordinate + CELL) % BLOCK);
const keyOf = (left: number, top: number): number => (top << 12) + left;

/**
 * The walls and dots, drawn once offscreen. From then on only an eaten dot is patched out.
 * A large maze is many canvases, each made when it comes into view: a browser may copy all of one to change it.
 */
export class MazeBuffer {
  readonly maze: Maze;
  /** Room round the cells for a wall that stands on their outer edge. */
  readonly margin: number;
  readonly #game: GameController;
  readonly #sprites: Sprites;
  readonly #backdrop: Bitmap;
  readonly #blocks = new Map<number, Surface>();

  constructor(game: GameController, look: Look, sprites: Sprites) {
    this.maze = game.maze;
    this.margin = game.maze.walls === 'lines' ? 2 : 0;
    this.#game = game;
    this.#sprites = sprites;
    this.#backdrop = paintBackdrop(game, look, sprites, this.margin);
  }

  /** Draws a rectangle of the maze at the same place on a surface. */
  copyTo(surface: Surface, left: number, top: number, right: number, bottom: number): void {
    const { left: least, width, height } = this.#backdrop;
    // Safari draws nothing from a rectangle that sticks out of its source.
    const endX = Math.min(right, least + width);
    const endY = Math.min(bottom, least + height);
    for (let y = Math.max(top, least), down; y < endY; y += down) {
      const blockTop = blockStart(y);
      down = Math.min(endY, blockTop + BLOCK) - y;
      for (let x = Math.max(left, least), across; x < endX; x += across) {
        const blockLeft = blockStart(x);
        across = Math.min(endX, blockLeft + BLOCK) - x;
        const { canvas } = this.#blocks.get(keyOf(blockLeft, blockTop)) ?? this.#paint(blockLeft, blockTop);
        surface.drawImage(canvas, x - blockLeft, y - blockTop, across, down, x, y, across, down);
      }
    }
  }

  removeDot(cell: number): void {
    const { x, y } = pointOf(this.maze, cell);
    const { image, left: least } = this.#backdrop;
    const left = blockStart(x);
    const top = blockStart(y);
    this.#blocks
      .get(keyOf(left, top))
      ?.putImageData(image, least - left, least - top, x - least, y - least, CELL, CELL);
  }

  /** Frees its canvases. They are painted again as needed, with the dots that are there then. */
  release(): void {
    this.#blocks.forEach(release);
    this.#blocks.clear();
  }

  #paint(left: number, top: number): Surface {
    const { maze } = this;
    const backdrop = this.#backdrop;
    const least = backdrop.left;
    const width = Math.min(BLOCK, least + backdrop.width - left);
    const height = Math.min(BLOCK, least + backdrop.height - top);
    const bitmap = new Bitmap(left, top, width, height);
    const brush = new BitmapBrush(bitmap, maze, this.#sprites);
    bitmap.copy(backdrop);
    for (let y = Math.max(top, 0); y + CELL <= top + height; y += CELL) {
      for (let x = Math.max(left, 0); x + CELL <= left + width; x += CELL) {
        const cell = cellOf(maze, { x, y });
        if (this.#game.state.cells[cell]! & DOT) brush.draw('dot', cell, { x, y });
      }
    }
    const block = surfaceOf(bitmap, false);
    this.#blocks.set(keyOf(left, top), block);
    return block;
  }
}
