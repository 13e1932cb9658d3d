import type { Point } from '../engine/state.ts';
import type { Brush } from '../games/look.ts';
import { CELL, type Size } from '../maze/maze.ts';
import type { Sprite, Sprites } from './sprites.ts';

/** Works out where in a maze each named sprite goes. What it is drawn on is up to the subclass. */
export abstract class SpriteBrush implements Brush {
  mayFlash = true;
  mayMove = true;
  protected readonly sprites: Sprites;
  /** Canvas pixels to a pixel of the art. */
  protected readonly prescale: number;
  readonly #spanX: number;
  readonly #spanY: number;

  constructor(maze: Size, sprites: Sprites, prescale: number) {
    this.sprites = sprites;
    this.prescale = prescale;
    this.#spanX = maze.width * CELL;
    this.#spanY = maze.height * CELL;
  }

  draw(name: string, frame: number, at: Point, dx = 0, dy = 0, scale = 1): void {
    const sprite = this.sprites.get(name);
    const shown = frame % sprite.frames;
    const left = this.centredStart(at.x + dx, sprite.width * scale);
    const top = this.centredStart(at.y + dy, sprite.height * scale);
    this.drawFrame(sprite, shown, left, top, scale);
    // Past the last cell, an actor is in a tunnel and already coming out at the other end.
    if (at.x > this.#spanX - CELL) this.drawFrame(sprite, shown, left - this.#spanX, top, scale);
    if (at.y > this.#spanY - CELL) this.drawFrame(sprite, shown, left, top - this.#spanY, scale);
  }

  drawProgress(name: string, progress: number, at: Point): void {
    const { frames } = this.sprites.get(name);
    this.draw(name, Math.min(Math.floor(progress * frames), frames - 1), at);
  }

  abstract fill(colour: string, left: number, top: number, width: number, height: number): void;

  /** Where a sprite of this size begins when it is centred on a cell, to the nearest canvas pixel. */
  protected centredStart(coordinate: number, size: number): number {
    return Math.round(coordinate * this.prescale) / this.prescale + (CELL - size) / 2;
  }

  protected abstract drawFrame(sprite: Sprite, frame: number, left: number, top: number, scale: number): void;
}
