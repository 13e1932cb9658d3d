import { type GameEvent, nameOf } from '../engine/events.ts';
import type { GameController } from '../engine/game-controller.ts';
import { type Point, seconds } from '../engine/state.ts';
import type { Brush, Look } from '../games/look.ts';
import { CELL } from '../maze/maze.ts';

const SPRITE_TICKS = seconds(0.4);
const POINTS_TICKS = seconds(1);
const POINTS_RISE = 8;
const DIGIT_PITCH = 5;

interface Effect extends Point {
  readonly since: number;
  readonly sprite: string | undefined;
  readonly digits: string;
}

/** Passing sights that the rules know nothing of: puffs, and points that pop up where they were won. */
export class Effects {
  readonly #showing: Effect[] = [];

  notice(event: GameEvent, { state }: GameController, look: Look): void {
    if (!('x' in event)) return;
    const digits = 'points' in event && event.points > 0 ? String(event.points) : '';
    this.#showing.push({
      x: event.x,
      y: event.y,
      since: state.tick,
      sprite: look.effects[nameOf(event)],
      digits,
    });
  }

  draw(brush: Brush, { state, maze }: GameController): void {
    const showing = this.#showing;
    while (showing[0] && state.tick - showing[0].since >= POINTS_TICKS) showing.shift();
    for (const effect of showing) {
      const { sprite, digits } = effect;
      const age = state.tick - effect.since;
      if (sprite && age < SPRITE_TICKS) brush.drawProgress(sprite, age / SPRITE_TICKS, effect);
      // Points float up, but not off the maze.
      const rise = Math.min(4 + (age >> 2), 4 + POINTS_RISE, effect.y + 4);
      const half = ((digits.length - 1) * DIGIT_PITCH) >> 1;
      const left = Math.min(
        Math.max(-half, -effect.x - 4),
        (maze.width - 1) * CELL - effect.x + 4 - 2 * half,
      );
      for (let place = 0; place < digits.length; place++) {
        brush.draw('digits', Number(digits[place]), effect, left + place * DIGIT_PITCH, -rise);
      }
    }
  }
}
