import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Brush, Look } from '../games/look.ts';
import { type Area, cellsIn, growArea } from '../maze/area.ts';
import { STEP_X } from '../maze/direction.ts';
import { houseOf } from '../maze/house.ts';
import { CELL, DOOR, type Maze } from '../maze/maze.ts';
import { BitmapBrush } from './bitmap-brush.ts';
import type { Bitmap } from './bitmap.ts';
import { wallPainter } from './outlined-walls.ts';
import { fitToMaze } from './plain-walls.ts';
import type { Sprites } from './sprites.ts';

/** How many cells a cell's scenery may spill over. */
const SCENERY_OVERHANG = 2;

/** A bar across a door, which would otherwise look like a corridor. */
function paintDoor(brush: Brush, maze: Maze, cell: number, colour: string): void {
  const { x, y } = pointOf(maze, cell);
  const house = houseOf(maze);
  if (house && STEP_X[house.outwards]) brush.fill(colour, x + 7, y, 2, CELL);
  else brush.fill(colour, x, y + 7, CELL, 2);
}

/** Paints an area of a level, without its food and actors, on a bitmap that covers it. */
export type BackdropPainter = (bitmap: Bitmap, area: Area) => void;

export function backdropPainter(game: GameController, gameLook: Look, sprites: Sprites): BackdropPainter {
  const { maze, state } = game;
  const look = fitToMaze(gameLook, maze, state.level);
  const walls = look.walls(state.level);
  let paintWalls: ReturnType<typeof wallPainter> | undefined;
  return (bitmap, area) => {
    const brush = new BitmapBrush(bitmap, maze, sprites);
    const cells = cellsIn(maze, growArea(maze, area, SCENERY_OVERHANG));
    if ('tileAt' in walls)
      for (const cell of cells) brush.draw(...walls.tileAt(maze, cell), pointOf(maze, cell));
    else (paintWalls ??= wallPainter(walls, look.palette.floor))(bitmap, maze);
    look.paintScenery?.(brush, game, cells);
    look.paintSigns?.(brush, maze, cells);
    for (const cell of cells)
      if (maze.terrain[cell] === DOOR && !look.drawsDoor) paintDoor(brush, maze, cell, look.palette.accent);
  };
}
