import type { GameController } from '../engine/game-controller.ts';
import { pointOf } from '../engine/movement.ts';
import type { Point } from '../engine/state.ts';
import { YUMMY } from '../maze/maze.ts';
import type { ScreenBrush } from './screen-brush.ts';

/**
 * Yummies stay on the screen until their picture changes or an actor has passed over them. Drawn every
 * frame, they would make the browser recompose the whole maze, as they sit in its corners.
 */
export class YummyView {
  readonly #game: GameController;
  readonly #spots: (Point & { cell: number })[] = [];
  #frame = -1;

  constructor(game: GameController) {
    this.#game = game;
    game.maze.cells.forEach((byte, cell) => {
      if (byte & YUMMY) this.#spots.push({ cell, ...pointOf(game.maze, cell) });
    });
  }

  /** Call before the brush restores. */
  expire(brush: ScreenBrush): void {
    const frame = brush.mayFlash ? this.#game.state.tick >> 4 : 0;
    if (frame === this.#frame) return;
    this.#frame = frame;
    for (const spot of this.#spots) brush.coverCell(spot);
  }

  draw(brush: ScreenBrush): void {
    for (const spot of this.#spots) {
      if (this.#game.state.cells[spot.cell]! & YUMMY) brush.drawIfRestored('yummy', this.#frame, spot);
    }
  }
}
