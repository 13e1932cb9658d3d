import type { Game } from '../game.ts';
import { endingOf } from './ending.ts';
import { rescueLook } from './look.ts';
import type { RescueState } from './own-state.ts';
import { rescueRules } from './rules.ts';
import { loopingSoundOf } from './siren.ts';

export const game: Game<RescueState> = {
  rules: rescueRules,
  look: rescueLook,
  goal: 'The ghosts hold Ms. Pacman on the top floor. Eat every pill on five floors, then find the key.',
  cast: [
    { sprites: ['captive'], name: 'Ms. Pacman', description: 'Waits on floor 5' },
    { sprites: ['red', 'eyes.right'], name: 'Red', description: 'Follows you' },
    { sprites: ['pink', 'eyes.right'], name: 'Pink', description: 'Runs ahead of you' },
    { sprites: ['cyan', 'eyes.right'], name: 'Cyan', description: 'Teams up with Red' },
    { sprites: ['orange', 'eyes.right'], name: 'Orange', description: 'Shy when he is close' },
    { sprites: ['star'], name: 'Star', description: 'Gives one wall pass' },
  ],
  tips: [
    { sprites: ['yummy'], text: 'A sweet turns the ghosts blue. Eat them!' },
    {
      sprites: ['star'],
      text: 'Stars come on floors 3 and 4. With one, press Action at a wall to glide through.',
    },
    { sprites: ['key'], text: 'With the key, press Action at the gate, then go in.' },
  ],
  action: 'Pass through a wall, or open the gate',
  canAct: ({ state: { own } }) => own.passes + own.keys > 0,
  statusBar: {
    levelName: 'Floor',
    isBelow: true,
    counters: [
      { label: 'Passes', icon: 'star', count: ({ state }) => state.own.passes },
      { label: 'Key', icon: 'key', count: ({ state }) => state.own.keys },
    ],
  },
  ending: endingOf,
  loopingSound: loopingSoundOf,
};
