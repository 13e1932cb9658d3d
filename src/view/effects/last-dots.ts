import type { GameController } from '../../engine/game-controller.ts';
import { isNearlyClear } from '../../engine/last-food.ts';
import { pointOf } from '../../engine/movement.ts';
import type { Point } from '../../engine/state.ts';
import { type Brush, facings } from '../../games/look.ts';
import { NO_DIRECTION } from '../../maze/direction.ts';
import { FOOD } from '../../maze/maze.ts';
import type { Camera } from '../camera.ts';

const POINTER = facings('beacon');
/** In pixels. In a wider view, cells are so small on a phone that the rings are doubled. */
const WIDE_VIEW = 400;

function spotsOf({ state, maze, rules }: GameController): Point[] {
  const cells = [...state.cells.keys()].filter((cell) => state.cells[cell]! & (rules.mustEat ?? FOOD));
  return cells.map((cell) => pointOf(maze, cell));
}

/** Rings the last few dots, and points to those that are out of view. */
export class LastDots {
  #spots: Point[] = [];
  #foodLeft = -1;
  /** Reused in every frame. */
  readonly #edge = { x: 0, y: 0 };

  draw(brush: Brush, game: GameController, camera: Camera): void {
    const { state } = game;
    if (state.phase === 'cleared' || !isNearlyClear(game)) return;
    if (state.foodLeft !== this.#foodLeft) {
      this.#foodLeft = state.foodLeft;
      this.#spots = spotsOf(game);
    }
    // The ring breathes about once a second.
    const frame = brush.mayMove && brush.mayFlash ? state.tick >> 4 : 2;
    const edge = this.#edge;
    for (let at = 0; at < this.#spots.length; at++) {
      const spot = this.#spots[at]!;
      const side = camera.follows ? camera.sideOf(spot) : NO_DIRECTION;
      if (side === NO_DIRECTION) brush.draw('beacon', frame, spot, 0, 0, camera.width > WIDE_VIEW ? 2 : 1);
      else {
        camera.bringIntoView(Object.assign(edge, spot));
        brush.draw(POINTER[side]!, 0, edge);
      }
    }
  }
}
