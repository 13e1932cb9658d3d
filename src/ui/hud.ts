import { atom } from 'nanostores';
import { seconds } from '../engine/state.ts';
import type { Run } from './run.ts';

/** The fright bar shrinks in steps, so that the page is not restyled on every frame. */
export const FRIGHT_STEPS = 60;
/** After this a game may show a picture of its own. */
const CHEER_TICKS = seconds(1.5);

/** What the page shows of the game in play. Each figure is redrawn only when it changes. */
export class Hud {
  readonly score = atom(0);
  readonly lives = atom(0);
  readonly level = atom(1);
  /** The counts of the game's own readings. */
  readonly counts = [atom(0), atom(0)];
  readonly banner = atom('');
  /** How many of the FRIGHT_STEPS are left. */
  readonly fright = atom(0);

  read({ game, controller }: Run): void {
    const { state, level } = controller;
    const isCheering = state.phase === 'cleared' && state.phaseTicks < CHEER_TICKS;
    const isFright = state.phase === 'playing' && state.frightTicks > 0;
    this.score.set(state.score);
    this.lives.set(state.lives);
    this.level.set(state.level);
    for (let slot = 0; slot < this.counts.length; slot++) {
      this.counts[slot]!.set(game.status?.readings?.[slot]?.count(controller) ?? 0);
    }
    this.banner.set(state.phase === 'ready' ? 'Ready!' : isCheering ? 'Clear!' : '');
    this.fright.set(isFright ? Math.ceil((state.frightTicks * FRIGHT_STEPS) / level.frightTicks) : 0);
  }
}
