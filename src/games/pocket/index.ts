import type { Game } from '../game.ts';
import { baseGame } from './base-game.ts';
import type { PocketState } from './own-state.ts';
import { pocketRules } from './rules.ts';

export const game: Game<PocketState> = {
  ...baseGame,
  rules: pocketRules,
  goal: 'Eat every dot and yummy to reach the next maze. The ghosts get sharper with each one.',
  ending: () => ({ heading: 'Game over' }),
};
