import type { Size } from '../maze/maze.ts';
import type { Bitmap } from './bitmap.ts';
import { SpriteBrush } from './sprite-brush.ts';
import type { Sprite, Sprites } from './sprites.ts';

/** Paints walls, scenery and dots on a bitmap. It takes whole pixels only. */
export class BitmapBrush extends SpriteBrush {
  readonly #bitmap: Bitmap;

  constructor(bitmap: Bitmap, maze: Size, sprites: Sprites) {
    super(maze, sprites, 1);
    this.#bitmap = bitmap;
  }

  fill(colour: string, left: number, top: number, width: number, height: number): void {
    this.#bitmap.fill(colour, left, top, width, height);
  }

  protected drawFrame(sprite: Sprite, frame: number, left: number, top: number, scale: number): void {
    this.#bitmap.stamp(sprite, frame, left, top, scale);
  }
}
