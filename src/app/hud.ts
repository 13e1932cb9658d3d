import { atom, type WritableAtom } from 'nanostores';
import type { GameController } from '../engine/game-controller.ts';
import { type OwnState, seconds } from '../engine/state.ts';
import type { Counter, Game } from '../games/game.ts';

/** The fright bar shrinks in steps, so that the page is not restyled on every frame. */
export const FRIGHT_STEPS = 60;
/** After this a game may show a picture of its own. */
const CHEER_TICKS = seconds(1.5);

/** What the page shows of a run. Each figure is rendered again only when it changes. */
export class Hud {
  readonly score = atom(0);
  readonly lives = atom(0);
  readonly level = atom(1);
  /** One for each of the game's own counters. */
  readonly counts: readonly WritableAtom<number>[];
  readonly banner = atom('');
  /** How many of the FRIGHT_STEPS are left. */
  readonly fright = atom(0);
  readonly canAct = atom(true);
  readonly #game: Game;
  readonly #counters: readonly Counter<OwnState>[];
  readonly #controller: GameController;

  constructor(game: Game, controller: GameController) {
    this.#game = game;
    this.#counters = game.statusBar?.counters ?? [];
    this.#controller = controller;
    this.counts = this.#counters.map(() => atom(0));
    this.update();
  }

  update(): void {
    const { state, level } = this.#controller;
    const isCheering = state.phase === 'cleared' && state.phaseTicks < CHEER_TICKS;
    const isFright = state.phase === 'playing' && state.frightTicks > 0;
    this.score.set(state.score);
    this.lives.set(state.lives);
    this.level.set(state.level);
    for (let slot = 0; slot < this.counts.length; slot++)
      this.counts[slot]!.set(this.#counters[slot]!.count(this.#controller));
    this.canAct.set(this.#game.canAct?.(this.#controller) ?? true);
    this.banner.set(state.phase === 'ready' ? 'Ready!' : isCheering ? 'Clear!' : '');
    this.fright.set(isFright ? Math.ceil((state.frightTicks * FRIGHT_STEPS) / level.frightTicks) : 0);
  }
}
