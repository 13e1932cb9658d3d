import type { Point } from '../engine/state.ts';
import { CELL } from '../maze/maze.ts';
import type { Camera } from './camera.ts';
import type { MazeBuffer } from './maze-buffer.ts';
import { Rectangles } from './rectangles.ts';
import type { Sprites } from './sprites.ts';
import { SurfaceBrush } from './surface-brush.ts';
import type { Surface } from './surface.ts';

/** Draws sprites on the screen, and next frame restores from the maze buffer just what they covered. */
export class ScreenBrush extends SurfaceBrush {
  readonly #buffer: MazeBuffer;
  readonly #camera: Camera;
  #covered = new Rectangles();
  #restored = new Rectangles();
  /** Where the camera was for the picture on the screen, in canvas pixels. */
  #left: number | undefined;
  #top: number | undefined;

  constructor(screen: Surface, buffer: MazeBuffer, camera: Camera, sprites: Sprites, prescale: number) {
    super(screen, buffer.maze, sprites, prescale);
    this.#buffer = buffer;
    this.#camera = camera;
    const { canvas } = screen;
    const width = camera.width * prescale;
    const height = camera.height * prescale;
    // Setting a size, even the same one, has the browser allocate the canvas anew.
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    screen.imageSmoothingEnabled = false;
  }

  /** Has the next `restore` copy a cell from the buffer. */
  coverCell({ x, y }: Point): void {
    this.claim(x, y, x + CELL, y + CELL);
  }

  restore(): void {
    this.#followCamera();
    const covered = this.#covered;
    covered.forEach(this.#copyFromBuffer);
    this.#covered = this.#restored.clear();
    this.#restored = covered;
  }

  /** For a sprite that stays where it is: draws it only if the last `restore` has wiped some of it. */
  drawIfRestored(name: string, frame: number, at: Point): void {
    const sprite = this.sprites.get(name);
    const left = this.edge(at.x, sprite.width);
    const top = this.edge(at.y, sprite.height);
    if (this.#restored.touches(left, top, left + sprite.width, top + sprite.height))
      this.stamp(sprite, frame, left, top, 1);
  }

  protected override claim(left: number, top: number, right: number, bottom: number): boolean {
    const { x, y, width, height } = this.#camera;
    if (right <= x || bottom <= y || left >= x + width || top >= y + height) return false;
    this.#covered.add(Math.floor(left), Math.floor(top), Math.ceil(right), Math.ceil(bottom));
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
    this.surface.setTransform(prescale, 0, 0, prescale, -left, -top);
    this.#covered.clear();
    this.claim(x, y, x + width, y + height);
  }

  readonly #copyFromBuffer = (left: number, top: number, right: number, bottom: number): void => {
    const {
      margin,
      surface: { canvas },
    } = this.#buffer;
    // Safari draws nothing from a rectangle that sticks out of its source.
    const x = Math.max(left, -margin);
    const y = Math.max(top, -margin);
    const width = Math.min(right, canvas.width - margin) - x;
    const height = Math.min(bottom, canvas.height - margin) - y;
    this.surface.drawImage(canvas, x + margin, y + margin, width, height, x, y, width, height);
  };
}
