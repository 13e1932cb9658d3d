import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Look } from '../games/look.ts';
import { STEP_X } from '../maze/direction.ts';
import { houseOf } from '../maze/house.ts';
import { CELL, DOOR, DOT, type Maze } from '../maze/maze.ts';
import { paintOutlinedWalls } from './outlined-walls.ts';
import { fitToMaze } from './plain-walls.ts';
import type { Sprites } from './sprites.ts';
import { SurfaceBrush } from './surface-brush.ts';
import { createSurface, release, type Surface } from './surface.ts';

/** A bar across each door, which would otherwise look like a corridor. */
function paintDoors(brush: SurfaceBrush, maze: Maze, colour: string): void {
  maze.terrain.forEach((terrain, cell) => {
    if (terrain !== DOOR) return;
    const { x, y } = pointOf(maze, cell);
    const house = houseOf(maze);
    if (house && STEP_X[house.outwards]) brush.fill(colour, x + 7, y, 2, CELL);
    else brush.fill(colour, x, y + 7, CELL, 2);
  });
}

function paintBackdrop(brush: SurfaceBrush, surface: Surface, game: GameController, look: Look): void {
  const { maze, state } = game;
  const walls = look.walls(state.level);
  if ('tileAt' in walls)
    maze.cells.forEach((_, cell) => brush.draw(...walls.tileAt(maze, cell), pointOf(maze, cell)));
  else paintOutlinedWalls(surface, maze, walls, look.palette.floor, marginOf(maze));
  look.paintScenery?.(brush, game);
  if (!look.drawsDoor) paintDoors(brush, maze, look.palette.accent);
}

const marginOf = (maze: Maze): number => (maze.walls === 'lines' ? 2 : 0);

/** The walls and dots, drawn once offscreen. From then on only an eaten dot is patched out. */
export class MazeBuffer {
  readonly maze: Maze;
  readonly surface: Surface;
  /** Room round the cells for a wall that stands on their outer edge. */
  readonly margin: number;
  /** The same without its dots. */
  readonly #backdrop: Surface;
  readonly #brush: SurfaceBrush;

  constructor(game: GameController, look: Look, sprites: Sprites) {
    const { maze, state } = game;
    const margin = marginOf(maze);
    const size = [maze.width * CELL + 2 * margin, maze.height * CELL + 2 * margin] as const;
    const surface = createSurface(...size, false);
    const brush = new SurfaceBrush(surface, maze, sprites, 1);
    this.maze = maze;
    this.surface = surface;
    this.margin = margin;
    this.#brush = brush;

    surface.translate(margin, margin);
    surface.imageSmoothingEnabled = false;
    paintBackdrop(brush, surface, game, fitToMaze(look, maze, state.level));
    this.#backdrop = createSurface(...size, false);
    this.#backdrop.drawImage(surface.canvas, 0, 0);
    state.cells.forEach((byte, cell) => byte & DOT && this.addDot(cell));
  }

  addDot(cell: number): void {
    this.#brush.draw('dot', cell, pointOf(this.maze, cell));
  }

  removeDot(cell: number): void {
    const { x, y } = pointOf(this.maze, cell);
    const { margin } = this;
    this.surface.drawImage(this.#backdrop.canvas, x + margin, y + margin, CELL, CELL, x, y, CELL, CELL);
  }

  release(): void {
    release(this.surface);
    release(this.#backdrop);
  }
}
