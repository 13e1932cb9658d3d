import { CELL, type Size } from '../../maze/maze.ts';
import type { Brush } from '../look.ts';
import { BOARD } from './board.ts';

/** A brush centres sprites on a cell. This point cancels that, so offsets count from the maze's corner. */
const CORNER = { x: -CELL / 2, y: -CELL / 2 };

/** Scales a cutscene that is laid out in board pixels to a maze of any size. */
export class CutsceneCanvas {
  readonly #originY: number;
  readonly #verticalAlign: number;
  #brush!: Brush;
  #scale = 1;
  #x = 0;
  #y = 0;

  /** The origin is on the middle line, `originY` down the board. `verticalAlign` is 0 for top and 1 for bottom. */
  constructor(originY: number, verticalAlign: number) {
    this.#originY = originY;
    this.#verticalAlign = verticalAlign;
  }

  /** Begins a frame by covering the whole maze. */
  begin(brush: Brush, { width, height }: Size, colour: string): void {
    const scale = Math.min(width / BOARD.width, height / BOARD.height);
    this.#brush = brush;
    this.#scale = scale;
    this.#x = (width * CELL) / 2;
    this.#y = (height - BOARD.height * scale) * CELL * this.#verticalAlign + this.#originY * scale;
    brush.fill(colour, 0, 0, width * CELL, height * CELL);
  }

  fill(colour: string, left: number, top: number, width: number, height: number): void {
    const scale = this.#scale;
    this.#brush.fill(colour, this.#x + left * scale, this.#y + top * scale, width * scale, height * scale);
  }

  sprite(name: string, frame: number, x: number, y: number, size = 2): void {
    const scale = this.#scale;
    this.#brush.draw(name, frame, CORNER, this.#x + x * scale, this.#y + y * scale, size * scale);
  }
}
