import type { Point } from '../engine/state.ts';
import type { Brush } from '../games/look.ts';
import { CELL } from '../maze/maze.ts';
import type { MazeBuffer } from './maze-buffer.ts';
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
  /** Left, top, width and height of each covered rectangle, in one reused list. */
  readonly #covered: number[] = [];
  #coveredLength = 0;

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
    this.cover(0, 0, this.#width, this.#height);
  }

  /** Marks a rectangle for `restore`, unless the one before it holds it, as a ghost's does its eyes'. */
  readonly cover = (left: number, top: number, width: number, height: number): void => {
    const covered = this.#covered;
    let at = this.#coveredLength;
    const isHeld =
      at > 0 &&
      covered[at - 4]! <= left &&
      covered[at - 3]! <= top &&
      covered[at - 4]! + covered[at - 2]! >= left + width &&
      covered[at - 3]! + covered[at - 1]! >= top + height;
    if (isHeld) return;
    covered[at++] = left;
    covered[at++] = top;
    covered[at++] = width;
    covered[at++] = height;
    this.#coveredLength = at;
  };

  restore(): void {
    const covered = this.#covered;
    const source = this.#buffer.surface.canvas;
    for (let at = 0; at < this.#coveredLength; at += 4) {
      // Older Safari draws nothing from a rectangle that sticks out of its source.
      const left = Math.max(covered[at]!, 0);
      const top = Math.max(covered[at + 1]!, 0);
      const width = Math.min(covered[at]! + covered[at + 2]!, this.#width) - left;
      const height = Math.min(covered[at + 1]! + covered[at + 3]!, this.#height) - top;
      if (width > 0 && height > 0)
        this.#screen.drawImage(source, left, top, width, height, left, top, width, height);
    }
    this.#coveredLength = 0;
  }

  draw(name: string, frame: number, at: Point, dx = 0, dy = 0): void {
    const sprite = this.#sprites.get(name);
    const { margin } = this.#buffer;
    const left = this.#snap(at.x) + dx + margin + (CELL - sprite.width) / 2;
    const top = this.#snap(at.y) + dy + margin + (CELL - sprite.height) / 2;
    this.#stamp(sprite, frame, left, top);
    // Past the last cell, an actor is in a tunnel and already coming out at the other end.
    const spanX = this.#width - 2 * margin;
    const spanY = this.#height - 2 * margin;
    if (at.x > spanX - CELL) this.#stamp(sprite, frame, left - spanX, top);
    if (at.y > spanY - CELL) this.#stamp(sprite, frame, left, top - spanY);
  }

  drawProgress(name: string, share: number, at: Point): void {
    const { frames } = this.#sprites.get(name);
    this.draw(name, Math.min(Math.floor(share * frames), frames - 1), at);
  }

  #snap(coordinate: number): number {
    return Math.round(coordinate * this.#prescale) / this.#prescale;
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
    const x = Math.floor(left);
    const y = Math.floor(top);
    this.cover(x, y, Math.ceil(left + width) - x, Math.ceil(top + height) - y);
  }
}
