import type { Game } from '../game.ts';
import { pocketLook } from './look.ts';
import type { PocketState } from './own-state.ts';
import { pocketRules } from './rules.ts';

export const game: Game<PocketState> = {
  rules: pocketRules,
  look: pocketLook,
  cast: [
    { sprites: ['pacman.right'], name: 'Pacman', note: 'Always hungry' },
    { sprites: ['ghost', 'eyes.right'], name: 'Ghost', note: 'Tracks you from level 2' },
    { sprites: ['yummy'], name: 'Yummy', note: '5 points. Scares ghosts' },
    { sprites: ['ghost.weak'], name: 'Scared ghost', note: '10 points. Eat it!' },
    { sprites: ['stopwatch'], name: 'Stopwatch', note: 'Freezes the ghosts' },
    { sprites: ['charger', 'eyes.right'], name: 'Bruiser', note: 'Snorts, then charges' },
  ],
  loop({ state }) {
    if (state.frightTicks > 0) return 'fright';
    return state.own.frozenTicks > 0 ? 'frozen' : undefined;
  },
};
