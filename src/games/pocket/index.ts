import type { Game } from '../game.ts';
import { baseGame } from './base-game.ts';
import type { PocketState } from './own-state.ts';
import { pocketRules } from './rules.ts';

export const game: Game<PocketState> = {
  ...baseGame,
  rules: pocketRules,
  goal: 'Eat every dot and yummy to reach the next maze. The ghosts get sharper with each one.',
  tips: [
    { sprites: ['yummy'], text: 'Save a yummy until ghosts are near. The bar shows how long it lasts.' },
    {
      sprites: ['burster.dashing', 'eyes.right'],
      text: 'A round ghost glows before it dashes. A spiky one is always quick.',
    },
    { sprites: ['ghost.frozen'], text: 'Frozen ghosts still bite. Go round them.' },
    { sprites: ['charger.warning'], text: 'When Bruiser snorts, leave his corridor.' },
  ],
  ending: () => ({ heading: 'Game over' }),
};
