import type { Point } from '../engine/state.ts';
import { CELL } from '../maze/maze.ts';
import type { Camera } from './camera.ts';
import type { MazeBuffer } from './maze-buffer.ts';
import { Rectangles } from './rectangles.ts';
import { SpriteBrush } from './sprite-brush.ts';
import { canvasOf, type Sprite, type Sprites } from './sprites.ts';
import type { Surface } from './surface.ts';

/** Draws sprites on the screen, and next frame restores from the maze buffer just what they covered. */
export class ScreenBrush extends SpriteBrush {
  readonly #screen: Surface;
  readonly #buffer: MazeBuffer;
  readonly #camera: Camera;
  #dirty = new Rectangles();
  #restored = new Rectangles();
  /** Where the camera was for the picture on the screen, in canvas pixels. */
  #left: number | undefined;
  #top: number | undefined;

  constructor(screen: Surface, buffer: MazeBuffer, camera: Camera, sprites: Sprites, prescale: number) {
    super(buffer.maze, sprites, prescale);
    this.#screen = screen;
    this.#buffer = buffer;
    this.#camera = camera;
    const { canvas } = screen;
    const width = camera.width * prescale;
    const height = camera.height * prescale;
    // Setting a size, even the same one, has the browser allocate the canvas anew.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    screen.imageSmoothingEnabled = false;
  }

  /** Makes the next `restore` copy this cell from the buffer. */
  markCellDirty({ x, y }: Point): void {
    this.#markDirty(x, y, x + CELL, y + CELL);
  }

  restore(): void {
    this.#followCamera();
    const dirty = this.#dirty;
    dirty.forEach(this.#copyFromBuffer);
    this.#dirty = this.#restored.clear();
    this.#restored = dirty;
  }

  /** For a sprite that stays where it is: draws it only if the last `restore` has wiped some of it. */
  drawIfRestored(name: string, frame: number, at: Point): void {
    const sprite = this.sprites.get(name);
    const left = this.centredStart(at.x, sprite.width);
    const top = this.centredStart(at.y, sprite.height);
    if (this.#restored.touches(left, top, left + sprite.width, top + sprite.height))
      this.#stamp(sprite, frame % sprite.frames, left, top, 1);
  }

  fill(colour: string, left: number, top: number, width: number, height: number): void {
    if (!this.#markDirty(left, top, left + width, top + height)) return;
    this.#screen.fillStyle = colour;
    this.#screen.fillRect(left, top, width, height);
  }

  protected drawFrame(sprite: Sprite, frame: number, left: number, top: number, scale: number): void {
    if (this.#markDirty(left, top, left + sprite.width * scale, top + sprite.height * scale))
      this.#stamp(sprite, frame, left, top, scale);
  }

  #stamp(sprite: Sprite, frame: number, left: number, top: number, scale: number): void {
    const { width, height } = sprite;
    const canvas = canvasOf(sprite);
    this.#screen.drawImage(
      canvas,
      0,
      frame * height,
      width,
      height,
      left,
      top,
      width * scale,
      height * scale,
    );
  }

  /** Adds a rectangle for the next `restore`. Returns false if it is off screen. */
  #markDirty(left: number, top: number, right: number, bottom: number): boolean {
    const { x, y, width, height } = this.#camera;
    if (right <= x || bottom <= y || left >= x + width || top >= y + height) return false;
    this.#dirty.add(Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom));
    return true;
  }

  #followCamera(): void {
    const { prescale } = this;
    const { x, y, width, height } = this.#camera;
    const left = Math.round(x * prescale);
    const top = Math.round(y * prescale);
    if (left === this.#left && top === this.#top) return;
    this.#left = left;
    this.#top = top;
    // Not `-left`: negative zero is a float, which allocates.
    this.#screen.setTransform(prescale, 0, 0, prescale, 0 - left, 0 - top);
    this.#dirty.clear();
    this.#markDirty(x, y, x + width, y + height);
  }

  readonly #copyFromBuffer = (left: number, top: number, right: number, bottom: number): void =>
    this.#buffer.copyTo(this.#screen, left, top, right, bottom);
}
