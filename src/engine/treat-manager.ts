import type { GameController } from './game-controller.ts';
import { isWithin } from './movement.ts';
import type { Treat } from './state.ts';

/** Manages the one treat that may lie in the maze. A game's rules say when it appears and what else it gives. */
export class TreatManager {
  readonly #game: GameController;

  constructor(game: GameController) {
    this.#game = game;
  }

  offer({ kind, points, ticksLeft, x, y }: Treat): void {
    this.#game.state.treat = { kind, points, ticksLeft, x, y };
    this.#game.emit({ type: 'treatAppeared' });
    this.collect();
  }

  update(): void {
    const { state } = this.#game;
    if (state.treat && --state.treat.ticksLeft === 0) state.treat = null;
  }

  collect(): void {
    const { state, maze, touchDistance } = this.#game;
    if (!state.treat || !isWithin(maze, state.treat, state.pacman, touchDistance)) return;
    const { kind, points, x, y } = state.treat;
    state.treat = null;
    state.score += points;
    this.#game.emit({ type: 'treatTaken', kind, points, x, y });
  }
}
