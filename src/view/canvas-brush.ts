import type { Point } from '../engine/state.ts';
import type { Brush } from '../games/look.ts';
import { CELL } from '../maze/maze.ts';
import type { MazeBuffer } from './maze-buffer.ts';
import { Rectangles } from './rectangles.ts';
import type { Sprite, Sprites } from './sprites.ts';
import type { Surface } from './surface.ts';

/** Draws sprites on the screen, and next frame restores from the maze buffer just what they covered. */
export class CanvasBrush implements Brush {
  mayFlash = true;
  readonly #screen: Surface;
  readonly #buffer: MazeBuffer;
  readonly #sprites: Sprites;
  /** Canvas pixels to a pixel of the art. */
  readonly #prescale: number;
  readonly #width: number;
  readonly #height: number;
  #covered = new Rectangles();
  #restored = new Rectangles();

  constructor(screen: Surface, buffer: MazeBuffer, sprites: Sprites, prescale: number) {
    this.#screen = screen;
    this.#buffer = buffer;
    this.#sprites = sprites;
    this.#prescale = prescale;
    this.#width = buffer.surface.canvas.width;
    this.#height = buffer.surface.canvas.height;
    screen.canvas.width = this.#width * prescale;
    screen.canvas.height = this.#height * prescale;
    screen.scale(prescale, prescale);
    screen.imageSmoothingEnabled = false;
    this.#covered.add(0, 0, this.#width, this.#height);
  }

  /** Has the next `restore` copy a cell from the buffer. */
  coverCell({ x, y }: Point): void {
    const { margin } = this.#buffer;
    this.#covered.add(x + margin, y + margin, x + margin + CELL, y + margin + CELL);
  }

  restore(): void {
    const covered = this.#covered;
    covered.forEach(this.#copyFromBuffer);
    this.#covered = this.#restored.clear();
    this.#restored = covered;
  }

  draw(name: string, frame: number, at: Point, dx = 0, dy = 0): void {
    const sprite = this.#sprites.get(name);
    const left = this.#edge(at.x + dx, sprite.width);
    const top = this.#edge(at.y + dy, sprite.height);
    this.#stampForOneFrame(sprite, frame, left, top);
    // Past the last cell, an actor is in a tunnel and already coming out at the other end.
    const spanX = this.#width - 2 * this.#buffer.margin;
    const spanY = this.#height - 2 * this.#buffer.margin;
    if (at.x > spanX - CELL) this.#stampForOneFrame(sprite, frame, left - spanX, top);
    if (at.y > spanY - CELL) this.#stampForOneFrame(sprite, frame, left, top - spanY);
  }

  drawProgress(name: string, share: number, at: Point): void {
    const { frames } = this.#sprites.get(name);
    this.draw(name, Math.min(Math.floor(share * frames), frames - 1), at);
  }

  /** For a sprite that stays where it is: draws it only if the last `restore` has wiped some of it. */
  drawIfRestored(name: string, frame: number, at: Point): void {
    const sprite = this.#sprites.get(name);
    const left = this.#edge(at.x, sprite.width);
    const top = this.#edge(at.y, sprite.height);
    if (this.#restored.touches(left, top, left + sprite.width, top + sprite.height))
      this.#stamp(sprite, frame, left, top);
  }

  readonly #copyFromBuffer = (left: number, top: number, right: number, bottom: number): void => {
    // Safari draws nothing from a rectangle that sticks out of its source.
    const x = Math.max(left, 0);
    const y = Math.max(top, 0);
    const width = Math.min(right, this.#width) - x;
    const height = Math.min(bottom, this.#height) - y;
    if (width > 0 && height > 0)
      this.#screen.drawImage(this.#buffer.surface.canvas, x, y, width, height, x, y, width, height);
  };

  /** Where a sprite of this size begins when it is centred on a cell, to the nearest canvas pixel. */
  #edge(coordinate: number, size: number): number {
    return Math.round(coordinate * this.#prescale) / this.#prescale + this.#buffer.margin + (CELL - size) / 2;
  }

  #stampForOneFrame(sprite: Sprite, frame: number, left: number, top: number): void {
    this.#stamp(sprite, frame, left, top);
    this.#covered.add(
      Math.floor(left),
      Math.floor(top),
      Math.ceil(left + sprite.width),
      Math.ceil(top + sprite.height),
    );
  }

  #stamp({ surface, width, height, frames }: Sprite, frame: number, left: number, top: number): void {
    this.#screen.drawImage(
      surface.canvas,
      0,
      (frame % frames) * height,
      width,
      height,
      left,
      top,
      width,
      height,
    );
  }
}
