import type { Point } from '../../../engine/state.ts';
import { clamp } from '../../../maze/clamp.ts';
import type { Size } from '../../../maze/maze.ts';

/** The place in the maze that is in the middle of the stage, and the side of a cell in CSS pixels. */
export interface Viewport extends Point {
  readonly scale: number;
}

/** A cell that a finger cannot miss. */
export const CLOSEST = 64;
/** Room round the maze, in cells, for drawing on its outer edge. */
const RIM = 0.3;

export const widestScale = (maze: Size, stage: Size): number =>
  Math.min(stage.width / (maze.width + 2 * RIM), stage.height / (maze.height + 2 * RIM), CLOSEST);

/** The nearest viewport that wastes none of the stage. A maze that fits is centred. */
export function confine(viewport: Viewport, maze: Size, stage: Size): Viewport {
  const scale = clamp(viewport.scale, widestScale(maze, stage), CLOSEST);
  const along = (middle: number, cells: number, pixels: number): number => {
    const reach = Math.min(pixels / scale / 2 - RIM, cells / 2);
    return clamp(middle, reach, cells - reach);
  };
  return {
    scale,
    x: along(viewport.x, maze.width, stage.width),
    y: along(viewport.y, maze.height, stage.height),
  };
}

/** The place in the maze under a point that is measured from the middle of the stage. */
export const placeAt = (viewport: Viewport, { x, y }: Point): Point => ({
  x: viewport.x + x / viewport.scale,
  y: viewport.y + y / viewport.scale,
});

/** Zooms by a factor, and brings the place that was under one point under another. */
export function pull(viewport: Viewport, from: Point, to: Point, factor: number): Viewport {
  const { x, y } = placeAt(viewport, from);
  const scale = Math.min(viewport.scale * factor, CLOSEST);
  return { scale, x: x - to.x / scale, y: y - to.y / scale };
}
