import type { GameState, Point } from '../../engine/state.ts';
import type { Brush } from '../../games/look.ts';
import { CELL } from '../../maze/maze.ts';

const MARKS = 6;
/** Pixels walked between two marks. */
const SPACING = 6;

/** A tail behind Pacman, for as long as he is the hunter. */
export class Trail {
  /** The newest first. They are reused, as one is added several times a second. */
  readonly #marks: Point[] = Array.from({ length: MARKS }, () => ({ x: 0, y: 0 }));
  #length = 0;

  draw(brush: Brush, { phase, frightTicks, pacman }: GameState, colour: string): void {
    const marks = this.#marks;
    if (phase !== 'playing' || frightTicks === 0) return void (this.#length = 0);
    if (
      this.#length === 0 ||
      Math.abs(pacman.x - marks[0]!.x) + Math.abs(pacman.y - marks[0]!.y) >= SPACING
    ) {
      marks.unshift(marks.pop()!);
      marks[0]!.x = pacman.x;
      marks[0]!.y = pacman.y;
      this.#length = Math.min(this.#length + 1, MARKS);
    }
    for (let at = 1; at < this.#length; at++) {
      const half = (MARKS + 2 - at) >> 1;
      brush.fill(colour, marks[at]!.x + CELL / 2 - half, marks[at]!.y + CELL / 2 - half, 2 * half, 2 * half);
    }
  }
}
