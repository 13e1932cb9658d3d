import type { GameController } from '../engine/game-controller.ts';
import type { Look } from '../games/look.ts';
import { CELL, columnOf, DOT, type Maze, rowOf } from '../maze/maze.ts';
import { paintOutlinedWalls } from './outlined-walls.ts';
import type { Sprite, Sprites } from './sprites.ts';
import { createSurface, type Surface } from './surface.ts';

/** The walls and dots, drawn once offscreen. From then on only an eaten dot is patched out. */
export class MazeBuffer {
  readonly surface: Surface;
  /** Room round the cells for a wall that stands on their outer edge. */
  readonly margin: number;
  readonly #maze: Maze;
  readonly #dot: Sprite;

  constructor({ maze, state }: GameController, look: Look, sprites: Sprites) {
    this.#maze = maze;
    this.#dot = sprites.get('dot');
    this.margin = maze.walls === 'lines' ? 2 : 0;
    const surface = createSurface(
      maze.width * CELL + 2 * this.margin,
      maze.height * CELL + 2 * this.margin,
      false,
    );
    paintOutlinedWalls(surface, maze, look.walls(state.level), look.palette.floor, this.margin);
    state.cells.forEach((byte, cell) => {
      if (byte & DOT) surface.drawImage(this.#dot.surface.canvas, this.#dotLeft(cell), this.#dotTop(cell));
    });
    surface.fillStyle = look.palette.floor;
    this.surface = surface;
  }

  removeDot(cell: number): void {
    this.surface.fillRect(this.#dotLeft(cell), this.#dotTop(cell), this.#dot.width, this.#dot.height);
  }

  #dotLeft(cell: number): number {
    return this.margin + columnOf(this.#maze, cell) * CELL + (CELL - this.#dot.width) / 2;
  }

  #dotTop(cell: number): number {
    return this.margin + rowOf(this.#maze, cell) * CELL + (CELL - this.#dot.height) / 2;
  }
}
