import type { Game } from '../game.ts';
import { craftLook } from './look.ts';
import { craftRules, type CraftState } from './rules.ts';

const ZOMBIE = ['zombie', 'pupils'];
const SKELETON = ['skeleton', 'pupils'];
const CREEPER = ['creeper', 'pupils'];
const CRYSTAL = ['yummy'];

export const game: Game<CraftState> = {
  rules: craftRules,
  look: craftLook,
  goal: 'Eat all the food in the mine before the mobs take your five hearts.',
  cast: [
    { sprites: ['pacman.right'], name: 'Miner', description: 'Digs for his dinner' },
    { sprites: ZOMBIE, name: 'Zombie', description: 'Comes straight for you' },
    { sprites: SKELETON, name: 'Skeleton', description: 'Cuts you off' },
    { sprites: ['blackSkeleton', 'pupils'], name: 'Black skeleton', description: 'Roams as fast as you' },
    { sprites: CREEPER, name: 'Creeper', description: 'Faster. Explodes!' },
    { sprites: CRYSTAL, name: 'Crystal', description: 'Invincible for 15 s' },
  ],
  tips: [
    { sprites: CRYSTAL, text: 'A crystal scores 1,000, and each mob you then catch 500.' },
    { sprites: ZOMBIE, text: 'Mobs cannot follow you into the side tunnel.' },
    { sprites: SKELETON, text: 'The skeleton aims ahead of you. Turn back to fool it.' },
    { sprites: CREEPER, text: 'You cannot outrun the creeper. Take a corner.' },
  ],
  statusBar: { lifeIcon: 'heart' },
  ending: ({ state }) =>
    state.phase === 'won'
      ? { heading: 'WINNER!', pictures: [CRYSTAL, ['pacman.happy'], CRYSTAL], text: 'The mine is yours.' }
      : { heading: 'Game over', pictures: [ZOMBIE, CREEPER, SKELETON], text: 'The mobs keep the mine.' },
};
