import type { GameController } from '../engine/game-controller.ts';
import { CELL_BITS, pointOf } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { CELL, rowOf, YUMMY } from '../maze/maze.ts';
import type { Camera } from './camera.ts';
import type { ScreenBrush } from './screen-brush.ts';

type Spot = Point & { readonly cell: number };

const markDirty = (brush: ScreenBrush, spot: Spot): void => brush.markCellDirty(spot);

/**
 * Yummies are redrawn only when their frame changes or an actor passes over them. They sit in the corners, so
 * drawing them on every frame would make the browser recompose the whole maze.
 */
export class YummyView {
  readonly #game: GameController;
  readonly #camera: Camera;
  readonly #spotsByRow: Spot[][] = [];
  #frame = -1;

  constructor(game: GameController, camera: Camera) {
    const { maze } = game;
    this.#game = game;
    this.#camera = camera;
    maze.cells.forEach((byte, cell) => {
      if (byte & YUMMY) (this.#spotsByRow[rowOf(maze, cell)] ??= []).push({ cell, ...pointOf(maze, cell) });
    });
  }

  /** Call before the brush restores. */
  markDirtyIfChanged(brush: ScreenBrush): void {
    const frame = brush.mayFlash ? this.#game.state.tick >> 4 : 0;
    if (frame === this.#frame) return;
    this.#frame = frame;
    this.#eachInView(brush, markDirty);
  }

  draw(brush: ScreenBrush): void {
    this.#eachInView(brush, this.#redraw);
  }

  readonly #redraw = (brush: ScreenBrush, spot: Spot): void => {
    if (this.#game.state.cells[spot.cell]! & YUMMY) brush.drawIfRestored('yummy', this.#frame, spot);
  };

  #eachInView(brush: ScreenBrush, visit: (brush: ScreenBrush, spot: Spot) => void): void {
    const camera = this.#camera;
    for (let row = Math.floor(camera.y) >> CELL_BITS; row * CELL < camera.y + camera.height; row++) {
      const spots = this.#spotsByRow[row];
      for (let at = 0; spots && at < spots.length; at++)
        if (camera.isNear(spots[at]!, 1)) visit(brush, spots[at]!);
    }
  }
}
