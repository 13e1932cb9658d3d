import type { Ghost } from '../../engine/state.ts';
import { scaleDotCount } from '../board/board.ts';
import type { Game } from '../game.ts';
import { arcadeLook } from './look.ts';
import type { ArcadeGame, ArcadeState } from './own-state.ts';
import { arcadeRules } from './rules.ts';
import { levelRow } from './table.ts';

const isDead = ({ status }: Ghost): boolean => status === 'dead';

/** The siren rises as the board's dots run out. */
function loopingSoundOf({ maze, state: { ghosts, frightTicks, foodLeft } }: ArcadeGame): string {
  if (ghosts.some(isDead)) return 'eyes';
  if (frightTicks > 0) return 'fright';
  if (foodLeft > scaleDotCount(maze, 160)) return 'siren1';
  if (foodLeft > scaleDotCount(maze, 80)) return 'siren2';
  return foodLeft > scaleDotCount(maze, 20) ? 'siren3' : 'siren4';
}

export const game: Game<ArcadeState> = {
  rules: arcadeRules,
  look: arcadeLook,
  goal: 'The cabinet is haunted. Eat every dot, by the rules of 1980.',
  cast: [
    { sprites: ['red', 'eyes'], name: 'Prong', description: 'Follows you' },
    { sprites: ['pink', 'eyes'], name: 'Joy', description: 'Cuts you off' },
    { sprites: ['cyan', 'eyes'], name: 'Telly', description: 'Teams up with Prong' },
    { sprites: ['orange', 'eyes'], name: 'Dim', description: 'Shy up close' },
  ],
  tips: [
    { sprites: ['yummy'], text: 'A coin turns the ghosts blue. Eat them!' },
    { sprites: ['red.hot', 'eyes.angry'], text: 'Prong speeds up as the dots run out.' },
    { sprites: ['cherries'], text: 'Fruit comes twice a level.' },
  ],
  ending: ({ state }) => ({
    heading: 'Game over',
    pictures: [[levelRow(state.level).fruit]],
    text: `Caught on level ${state.level}.`,
  }),
  loopingSound: loopingSoundOf,
};
