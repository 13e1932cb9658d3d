import { eventName, type GameEvent } from '../engine/events.ts';
import type { GameController } from '../engine/game-controller.ts';
import { type Point, seconds } from '../engine/state.ts';
import type { Brush, Look } from '../games/look.ts';
import { clamp } from '../maze/clamp.ts';
import { CELL } from '../maze/maze.ts';

const SPRITE_TICKS = seconds(0.5);
const POINTS_TICKS = seconds(1);
const DIGIT_PITCH = 5;
const MOST_RISE = 12;

interface Effect extends Point {
  readonly since: number;
  readonly sprite: string | undefined;
  readonly digits: string;
}

/** Short animations that do not affect the game: puffs, and points that pop up where they were won. */
export class Effects {
  readonly #game: GameController;
  readonly #look: Look;
  readonly #showing: Effect[] = [];

  constructor(game: GameController, look: Look) {
    this.#game = game;
    this.#look = look;
  }

  handleEvent(event: GameEvent): void {
    if (!('x' in event)) return;
    const digits = 'points' in event && event.points > 0 ? String(event.points) : '';
    const sprite = this.#look.effects[eventName(event)];
    this.#showing.push({ x: event.x, y: event.y, since: this.#game.state.tick, sprite, digits });
  }

  draw(brush: Brush): void {
    const showing = this.#showing;
    if (showing.length === 0) return;
    const { tick } = this.#game.state;
    while (showing[0] && tick - showing[0].since >= POINTS_TICKS) showing.shift();
    // After a rewind.
    while (showing[0] && showing.at(-1)!.since > tick) showing.pop();
    for (const effect of showing) {
      const age = tick - effect.since;
      if (effect.sprite && age < SPRITE_TICKS) brush.drawProgress(effect.sprite, age / SPRITE_TICKS, effect);
      this.#drawPoints(brush, effect, age);
    }
  }

  /** They float up, but not off the maze. */
  #drawPoints(brush: Brush, effect: Effect, age: number): void {
    const { x, y, digits } = effect;
    const scale = this.#look.symbolScale ?? 1;
    const pitch = DIGIT_PITCH * scale;
    const length = (digits.length - 1) * pitch;
    const rise = Math.min(brush.mayMove ? 4 + (age >> 2) : MOST_RISE, MOST_RISE, y);
    const left = clamp(x - (length >> 1), 0, (this.#game.maze.width - 1) * CELL - length) - x;
    for (let index = 0; index < digits.length; index++) {
      brush.draw('digits', Number(digits[index]), effect, left + index * pitch, -rise, scale);
    }
  }
}
