import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Brush, Look } from '../games/look.ts';
import { STEP_X } from '../maze/direction.ts';
import { houseOf } from '../maze/house.ts';
import { CELL, DOOR, type Maze } from '../maze/maze.ts';
import { BitmapBrush } from './bitmap-brush.ts';
import { Bitmap } from './bitmap.ts';
import { paintOutlinedWalls } from './outlined-walls.ts';
import { fitToMaze } from './plain-walls.ts';
import type { Sprites } from './sprites.ts';

/** A bar across each door, which would otherwise look like a corridor. */
function paintDoors(brush: Brush, maze: Maze, colour: string): void {
  maze.terrain.forEach((terrain, cell) => {
    if (terrain !== DOOR) return;
    const { x, y } = pointOf(maze, cell);
    const house = houseOf(maze);
    if (house && STEP_X[house.outwards]) brush.fill(colour, x + 7, y, 2, CELL);
    else brush.fill(colour, x, y + 7, CELL, 2);
  });
}

/** A level without its food and actors, and `margin` pixels round it. */
export function paintBackdrop(game: GameController, own: Look, sprites: Sprites, margin: number): Bitmap {
  const { maze, state } = game;
  const look = fitToMaze(own, maze, state.level);
  const walls = look.walls(state.level);
  const bitmap = new Bitmap(
    0 - margin,
    0 - margin,
    maze.width * CELL + 2 * margin,
    maze.height * CELL + 2 * margin,
  );
  const brush = new BitmapBrush(bitmap, maze, sprites);
  if ('tileAt' in walls)
    maze.cells.forEach((_, cell) => brush.draw(...walls.tileAt(maze, cell), pointOf(maze, cell)));
  else paintOutlinedWalls(bitmap, maze, walls, look.palette.floor);
  look.paintScenery?.(brush, game);
  if (!look.drawsDoor) paintDoors(brush, maze, look.palette.accent);
  return bitmap;
}
