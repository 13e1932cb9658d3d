import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Look, OutlinedWalls, TiledWalls } from '../games/look.ts';
import { CELL, DOT, type Maze } from '../maze/maze.ts';
import { paintOutlinedWalls } from './outlined-walls.ts';
import type { Sprites } from './sprites.ts';
import { SurfaceBrush } from './surface-brush.ts';
import { createSurface, type Surface } from './surface.ts';

/** The walls and dots, drawn once offscreen. From then on only an eaten dot is patched out. */
export class MazeBuffer {
  readonly maze: Maze;
  readonly surface: Surface;
  /** Room round the cells for a wall that stands on their outer edge. */
  readonly margin: number;
  readonly #walls: OutlinedWalls | TiledWalls;
  readonly #floor: string;
  readonly #sprites: Sprites;
  readonly #brush: SurfaceBrush;

  constructor(game: GameController, look: Look, sprites: Sprites) {
    const { maze, state } = game;
    const walls = look.walls(state.level);
    const margin = maze.walls === 'lines' ? 2 : 0;
    const surface = createSurface(maze.width * CELL + 2 * margin, maze.height * CELL + 2 * margin, false);
    const brush = new SurfaceBrush(surface, maze, sprites, 1);
    this.maze = maze;
    this.surface = surface;
    this.margin = margin;
    this.#walls = walls;
    this.#floor = look.palette.floor;
    this.#sprites = sprites;
    this.#brush = brush;

    surface.translate(margin, margin);
    surface.imageSmoothingEnabled = false;
    if ('tileAt' in walls) maze.cells.forEach((_, cell) => this.#paintTile(walls, cell));
    else paintOutlinedWalls(surface, maze, walls, this.#floor, margin);
    look.paintScenery?.(brush, game);
    state.cells.forEach((byte, cell) => byte & DOT && brush.draw('dot', cell, pointOf(maze, cell)));
  }

  removeDot(cell: number): void {
    if ('tileAt' in this.#walls) return this.#paintTile(this.#walls, cell);
    const { x, y } = pointOf(this.maze, cell);
    const { width, height } = this.#sprites.get('dot');
    this.#brush.fill(this.#floor, x + (CELL - width) / 2, y + (CELL - height) / 2, width, height);
  }

  #paintTile(walls: TiledWalls, cell: number): void {
    this.#brush.draw(...walls.tileAt(this.maze, cell), pointOf(this.maze, cell));
  }
}
