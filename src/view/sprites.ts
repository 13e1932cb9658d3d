import type { SpriteSheet } from '../games/sprite-sheet.ts';
import { Bitmap, pixelOf, type Pixels } from './bitmap.ts';
import { eachPixel, findPicture } from './picture.ts';
import { releaseSurface, type Surface, surfaceOf } from './surface.ts';

export interface Sprite extends Pixels {
  readonly frames: number;
  readonly bitmap: Bitmap;
  /** Made when it is first drawn on the screen. */
  surface: Surface | undefined;
}

export const canvasOf = (sprite: Sprite): HTMLCanvasElement =>
  (sprite.surface ??= surfaceOf(sprite.bitmap, true)).canvas;

/** A game's sprites, each painted when it is first needed and shared by every actor of its kind. */
export class Sprites {
  #sheets: readonly SpriteSheet[];
  readonly #painted = new Map<string, Sprite>();

  constructor(sheets: readonly SpriteSheet[]) {
    this.#sheets = sheets;
  }

  /** For sprites that arrive later. Those that it has already keep their names. */
  addSheet(sheet: SpriteSheet): void {
    if (!this.#sheets.includes(sheet)) this.#sheets = [sheet, ...this.#sheets];
  }

  get(name: string): Sprite {
    return this.#painted.get(name) ?? this.#paint(name);
  }

  release(): void {
    for (const { surface } of this.#painted.values()) releaseSurface(surface);
    this.#painted.clear();
  }

  #paint(name: string): Sprite {
    const picture = findPicture(this.#sheets, name);
    const { width, height } = picture;
    const frames = picture.frames.length;
    const bitmap = new Bitmap(0, 0, width, height * frames);
    const { pixels } = bitmap;
    eachPixel(picture, (x, y, colour) => (pixels[y * width + x] = pixelOf(colour)));
    const sprite = { pixels, width, height, frames, bitmap, surface: undefined };
    this.#painted.set(name, sprite);
    return sprite;
  }
}
