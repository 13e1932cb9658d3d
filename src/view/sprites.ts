import type { SpriteSheet } from '../games/sprite-sheet.ts';
import { eachPixel, findPicture } from './pixels.ts';
import { createSurface, plot, release, type Surface } from './surface.ts';

/** Its frames lie one under another. */
export interface Sprite {
  readonly surface: Surface;
  readonly width: number;
  readonly height: number;
  readonly frames: number;
}

/** A game's sprites, each painted when it is first needed and shared by every actor of its kind. */
export class Sprites {
  readonly #sheets: readonly SpriteSheet[];
  readonly #painted = new Map<string, Sprite>();

  constructor(sheets: readonly SpriteSheet[]) {
    this.#sheets = sheets;
  }

  get(name: string): Sprite {
    return this.#painted.get(name) ?? this.#paint(name);
  }

  release(): void {
    for (const { surface } of this.#painted.values()) release(surface);
    this.#painted.clear();
  }

  #paint(name: string): Sprite {
    const picture = findPicture(this.#sheets, name);
    const { width, height } = picture;
    const frames = picture.frames.length;
    const image = new ImageData(width, height * frames);
    eachPixel(picture, (x, y, colour) => plot(image, x, y, colour));
    const sprite = { surface: createSurface(width, image.height, true), width, height, frames };
    sprite.surface.putImageData(image, 0, 0);
    this.#painted.set(name, sprite);
    return sprite;
  }
}
