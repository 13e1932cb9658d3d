import type { Game } from '../game.ts';
import { pocketGuide } from './guide.ts';
import { pocketLook } from './look.ts';
import type { PocketState } from './own-state.ts';
import { pocketRules } from './rules.ts';

export const game: Game<PocketState> = {
  ...pocketGuide,
  rules: pocketRules,
  look: pocketLook,
  goal: 'Eat every dot and yummy to reach the next maze. The ghosts get sharper with each one.',
  ending: () => ({ heading: 'Game over' }),
};
