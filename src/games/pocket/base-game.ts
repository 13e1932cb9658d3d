import type { Game } from '../game.ts';
import { baseRules } from './base-rules.ts';
import { pocketLook } from './look.ts';
import type { PocketState } from './own-state.ts';

type BaseGame = Pick<Game<PocketState>, 'look' | 'cast' | 'loopingSound'> & {
  rules: typeof baseRules;
};

/** Pocket without its mazes, for Daily and the editor, which bring their own. */
export const baseGame: BaseGame = {
  rules: baseRules,
  look: pocketLook,
  cast: [
    { sprites: ['pacman.right'], name: 'Pacman', description: 'Always hungry' },
    { sprites: ['ghost', 'eyes.right'], name: 'Ghost', description: 'Soon learns to track you' },
    { sprites: ['yummy'], name: 'Yummy', description: '5 points. Scares ghosts' },
    { sprites: ['ghost.weak'], name: 'Scared ghost', description: '10 points. Eat it!' },
    { sprites: ['stopwatch'], name: 'Stopwatch', description: 'Freezes the ghosts' },
    { sprites: ['charger', 'eyes.right'], name: 'Bruiser', description: 'Snorts, then charges' },
  ],
  loopingSound: ({ state }) => (state.own.frozenTicks > 0 ? 'frozen' : undefined),
};
