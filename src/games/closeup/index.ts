import { isWithin } from '../../engine/movement.ts';
import type { Game } from '../game.ts';
import { isDeadly } from '../look.ts';
import { closeupLook } from './look.ts';
import { closeupRules, type CloseupState } from './rules.ts';
import { GHOSTS, HEARING_DISTANCE } from './table.ts';

export const game: Game<CloseupState> = {
  rules: closeupRules,
  look: closeupLook,
  goal: 'Eat every pellet in the city. You see only a few streets, and a new ghost rises every 5 seconds.',
  cast: [
    { sprites: ['wick', 'eyes.right'], name: 'Wick', description: 'Rises first' },
    { sprites: ['fang', 'eyes.right'], name: 'Fang', description: 'Rises after 10 seconds' },
    { sprites: ['drip', 'eyes.right'], name: 'Drip', description: 'Rises after 15 seconds' },
    { sprites: ['hex', 'eyes.right'], name: 'Hex', description: 'Rises last' },
    { sprites: ['yummy'], name: 'Big pellet', description: 'Eat ghosts for 5 seconds' },
    { sprites: ['cherries'], name: 'Cherries', description: '300 points' },
  ],
  tips: [
    {
      sprites: ['fang.ring', 'fang.core'],
      text: 'A marker on the edge is a ghost out of sight. A hollow one is harmless.',
    },
    { sprites: ['weak'], text: 'Ghosts are as fast as you. Let them come close before a big pellet.' },
    {
      sprites: ['drip.off', 'eyes.right'],
      text: 'An unlit ghost is harmless until it lights up at the drain.',
    },
  ],
  statusBar: { levelName: 'Board' },
  ending: ({ state }) => ({
    heading: 'Lights out',
    pictures: GHOSTS.map((ghost) => [ghost, 'eyes.down']),
    text: `Board ${state.level}. Pellets left: ${state.foodLeft}.`,
  }),
  loopingSound({ state, maze }) {
    for (let id = 0; id < state.ghosts.length; id++) {
      const ghost = state.ghosts[id]!;
      if (isDeadly(ghost) && isWithin(maze, ghost, state.pacman, HEARING_DISTANCE)) return 'heartbeat';
    }
    return undefined;
  },
};
