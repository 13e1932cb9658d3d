import type { Point } from '../engine/state.ts';
import type { Brush } from '../games/look.ts';
import { CELL, type Size } from '../maze/maze.ts';
import type { Sprite, Sprites } from './sprites.ts';
import type { Surface } from './surface.ts';

/** Draws on a surface whose origin is the maze's top left corner. */
export class SurfaceBrush implements Brush {
  mayFlash = true;
  mayMove = true;
  protected readonly surface: Surface;
  protected readonly sprites: Sprites;
  /** Canvas pixels to a pixel of the art. */
  protected readonly prescale: number;
  readonly #maze: Size;

  constructor(surface: Surface, maze: Size, sprites: Sprites, prescale: number) {
    this.surface = surface;
    this.sprites = sprites;
    this.prescale = prescale;
    this.#maze = maze;
  }

  draw(name: string, frame: number, at: Point, dx = 0, dy = 0, scale = 1): void {
    const sprite = this.sprites.get(name);
    const left = this.edge(at.x + dx, sprite.width * scale);
    const top = this.edge(at.y + dy, sprite.height * scale);
    this.place(sprite, frame, left, top, scale);
    // Past the last cell, an actor is in a tunnel and already coming out at the other end.
    const spanX = this.#maze.width * CELL;
    const spanY = this.#maze.height * CELL;
    if (at.x > spanX - CELL) this.place(sprite, frame, left - spanX, top, scale);
    if (at.y > spanY - CELL) this.place(sprite, frame, left, top - spanY, scale);
  }

  drawProgress(name: string, share: number, at: Point): void {
    const { frames } = this.sprites.get(name);
    this.draw(name, Math.min(Math.floor(share * frames), frames - 1), at);
  }

  fill(colour: string, left: number, top: number, width: number, height: number): void {
    if (!this.claim(left, top, left + width, top + height)) return;
    this.surface.fillStyle = colour;
    this.surface.fillRect(left, top, width, height);
  }

  /** Asked before a rectangle is drawn on. False means that it need not be. */
  protected claim(_left: number, _top: number, _right: number, _bottom: number): boolean {
    return true;
  }

  /** Where a sprite of this size begins when it is centred on a cell, to the nearest canvas pixel. */
  protected edge(coordinate: number, size: number): number {
    return Math.round(coordinate * this.prescale) / this.prescale + (CELL - size) / 2;
  }

  protected stamp(sprite: Sprite, frame: number, left: number, top: number, scale: number): void {
    const { surface, width, height, frames } = sprite;
    const sourceTop = (frame % frames) * height;
    this.surface.drawImage(
      surface.canvas,
      0,
      sourceTop,
      width,
      height,
      left,
      top,
      width * scale,
      height * scale,
    );
  }

  private place(sprite: Sprite, frame: number, left: number, top: number, scale: number): void {
    const right = left + sprite.width * scale;
    if (this.claim(left, top, right, top + sprite.height * scale))
      this.stamp(sprite, frame, left, top, scale);
  }
}
