import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Look } from '../games/look.ts';
import { type Area, cellsIn, growArea } from '../maze/area.ts';
import { CELL, DOT, type Maze } from '../maze/maze.ts';
import { type BackdropPainter, backdropPainter } from './backdrop.ts';
import { BitmapBrush } from './bitmap-brush.ts';
import { Bitmap } from './bitmap.ts';
import { isLarge } from './camera.ts';
import type { Sprites } from './sprites.ts';
import { releaseSurface, type Surface, surfaceOf } from './surface.ts';

/**
 * Cells along a section's side. A small maze is one section. A large maze's are smaller, as one frame may paint
 * three.
 */
const SECTION_CELLS = { small: 34, large: 17 } as const;
const sectionKey = (left: number, top: number): number => (top << 12) + left;

interface Section {
  readonly area: Area;
  readonly backdrop: Bitmap;
  /** The backdrop with its dots. */
  surface: Surface | undefined;
}

/**
 * The walls and dots, drawn once offscreen. From then on only an eaten dot is patched out.
 * A large maze has many sections, each painted when it comes into view.
 */
export class MazeBuffer {
  readonly maze: Maze;
  /** Room round the cells for a wall that stands on their outer edge. */
  readonly margin: number;
  readonly #game: GameController;
  readonly #sprites: Sprites;
  readonly #paintBackdrop: BackdropPainter;
  readonly #side: number;
  readonly #sections = new Map<number, Section>();

  constructor(game: GameController, look: Look, sprites: Sprites) {
    this.maze = game.maze;
    this.margin = game.maze.walls === 'lines' ? 2 : 0;
    this.#game = game;
    this.#sprites = sprites;
    this.#paintBackdrop = backdropPainter(game, look, sprites);
    this.#side = SECTION_CELLS[isLarge(game.maze) ? 'large' : 'small'] * CELL;
  }

  /** Draws a rectangle of the maze at the same place on a surface. */
  copyTo(surface: Surface, left: number, top: number, right: number, bottom: number): void {
    const { maze, margin } = this;
    // Safari draws nothing from a rectangle that sticks out of its source.
    const endX = Math.min(right, maze.width * CELL + margin);
    const endY = Math.min(bottom, maze.height * CELL + margin);
    for (let y = Math.max(top, 0 - margin), down; y < endY; y += down) {
      const sectionTop = this.#sectionStart(y);
      down = Math.min(endY, sectionTop + this.#side) - y;
      for (let x = Math.max(left, 0 - margin), across; x < endX; x += across) {
        const sectionLeft = this.#sectionStart(x);
        across = Math.min(endX, sectionLeft + this.#side) - x;
        const section =
          this.#sections.get(sectionKey(sectionLeft, sectionTop)) ??
          this.#addSection(sectionLeft, sectionTop);
        const { canvas } = (section.surface ??= this.#withDots(section));
        surface.drawImage(canvas, x - sectionLeft, y - sectionTop, across, down, x, y, across, down);
      }
    }
  }

  removeDot(cell: number): void {
    const { x, y } = pointOf(this.maze, cell);
    const left = this.#sectionStart(x);
    const top = this.#sectionStart(y);
    const section = this.#sections.get(sectionKey(left, top));
    section?.surface?.putImageData(section.backdrop.image, 0, 0, x - left, y - top, CELL, CELL);
  }

  /** Frees its canvases. They are painted again as needed, with the dots that are there then. */
  release(): void {
    for (const section of this.#sections.values()) {
      releaseSurface(section.surface);
      section.surface = undefined;
    }
  }

  /** Sections begin a cell outside the maze, to include its margin. */
  #sectionStart(coordinate: number): number {
    return coordinate - ((coordinate + CELL) % this.#side);
  }

  #addSection(left: number, top: number): Section {
    const { maze, margin } = this;
    const right = left + this.#side;
    const bottom = top + this.#side;
    const area = growArea(maze, [left, top, right, bottom].map((edge) => edge / CELL) as Area, 0);
    const backdrop = new Bitmap(
      left,
      top,
      Math.min(right, maze.width * CELL + margin) - left,
      Math.min(bottom, maze.height * CELL + margin) - top,
    );
    const section = { area, backdrop, surface: undefined };
    this.#paintBackdrop(backdrop, area);
    this.#sections.set(sectionKey(left, top), section);
    return section;
  }

  #withDots({ area, backdrop }: Section): Surface {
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
