// A band of light that spreads along the walls' edges.
import { type Point, seconds } from '../../engine/state.ts';
import type { Brush } from '../../games/look.ts';
import { type Direction, DOWN, has, LEFT, RIGHT, UP } from '../../maze/direction.ts';
import { CELL, type Maze, SOLID } from '../../maze/maze.ts';
import type { Camera } from '../camera.ts';

export const WAVE_TICKS = seconds(0.7);
/** So many of the band would span the view. */
const BANDS_IN_VIEW = 8;
/** The light is one pixel thick for each this many across the view. */
const THICKNESS_PER = 90;

export interface Wave extends Point {
  readonly colour: string;
}

/** `clearance` is from the middle of a corridor to its wall. */
export function drawWave(
  brush: Brush,
  wave: Wave,
  age: number,
  maze: Maze,
  camera: Camera,
  clearance: number,
): void {
  const { width, cells, terrain } = maze;
  const outer = (((camera.width + camera.height) * age) / (1.5 * WAVE_TICKS)) | 0;
  const inner = Math.max(outer - ((camera.width / BANDS_IN_VIEW) | 0), 0);
  const lastRow = Math.min((camera.y + camera.height) >> 4, maze.height - 1);
  const lastColumn = Math.min((camera.x + camera.width) >> 4, width - 1);
  // A wall that ends is shorter than its cell, as it stands back from the corridor round the corner.
  const trim = Math.max(clearance - CELL / 2, 0) + 2;
  const thickness = Math.round(camera.width / THICKNESS_PER);
  const far = CELL / 2 + clearance;
  const near = CELL / 2 - clearance - thickness;
  const trimOf = (cell: number, side: Direction, end: Direction, next: number): number =>
    has(cells[cell]!, end) || has(cells[next] ?? 0, side) ? 0 : trim;
  for (let row = Math.max(camera.y >> 4, 0); row <= lastRow; row++) {
    for (let column = Math.max(camera.x >> 4, 0); column <= lastColumn; column++) {
      const cell = row * width + column;
      const x = column * CELL;
      const y = row * CELL;
      const squared = (x - wave.x) * (x - wave.x) + (y - wave.y) * (y - wave.y);
      if (squared < inner * inner || squared > outer * outer || terrain[cell]! & SOLID) continue;
      for (let side = 0 as Direction; side < 4; side++) {
        if (!has(cells[cell]!, side)) continue;
        const across = side === LEFT || side === UP ? near : far;
        const isUpright = side === LEFT || side === RIGHT;
        const from = isUpright ? trimOf(cell, side, UP, cell - width) : trimOf(cell, side, LEFT, cell - 1);
        const to =
          CELL - (isUpright ? trimOf(cell, side, DOWN, cell + width) : trimOf(cell, side, RIGHT, cell + 1));
        if (isUpright) brush.fill(wave.colour, x + across, y + from, thickness, to - from);
        else brush.fill(wave.colour, x + from, y + across, to - from, thickness);
      }
    }
  }
}
