import type { ArcadeGame } from './own-state.ts';
import { EXTRA_LIFE_SCORE } from './table.ts';

export function awardLifeIfDue(game: ArcadeGame): void {
  const { state } = game;
  if (state.own.hasHadExtraLife || state.score < EXTRA_LIFE_SCORE) return;
  state.own.hasHadExtraLife = 1;
  state.lives++;
  game.cue('extraLife');
}
