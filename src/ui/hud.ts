import { atom } from 'nanostores';
import type { GameController } from '../engine/game-controller.ts';
import type { Phase } from '../engine/state.ts';

/** The fright bar shrinks in steps, so that the page is not restyled on every frame. */
const FRIGHT_STEPS = 60;

/** What the page shows of the game in play. Each figure is redrawn only when it changes. */
export class Hud {
  readonly score = atom(0);
  readonly lives = atom(0);
  readonly level = atom(1);
  readonly phase = atom<Phase>('ready');
  /** The share of the fright that is left. */
  readonly fright = atom(0);

  read({ state, level }: GameController): void {
    const frightShare =
      state.phase === 'playing' && state.frightTicks > 0 ? state.frightTicks / level.frightTicks : 0;
    this.score.set(state.score);
    this.lives.set(state.lives);
    this.level.set(state.level);
    this.phase.set(state.phase);
    this.fright.set(Math.ceil(frightShare * FRIGHT_STEPS) / FRIGHT_STEPS);
  }
}
