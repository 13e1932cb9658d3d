import type { Ghost } from '../../engine/state.ts';
import { shareOf } from '../board/board.ts';
import type { Game } from '../game.ts';
import { arcadeLook } from './look.ts';
import type { ArcadeGame, ArcadeState } from './own-state.ts';
import { arcadeRules } from './rules.ts';
import { rowOf } from './table.ts';

const isDead = ({ status }: Ghost): boolean => status === 'dead';

/** The siren rises as the board's dots run out. */
function loopOf({ maze, state: { ghosts, frightTicks, foodLeft } }: ArcadeGame): string {
  if (ghosts.some(isDead)) return 'eyes';
  if (frightTicks > 0) return 'fright';
  if (foodLeft > shareOf(maze, 160)) return 'siren1';
  if (foodLeft > shareOf(maze, 80)) return 'siren2';
  return foodLeft > shareOf(maze, 20) ? 'siren3' : 'siren4';
}

export const game: Game<ArcadeState> = {
  rules: arcadeRules,
  look: arcadeLook,
  goal: 'The cabinet is haunted. Eat every dot, by the rules of 1980.',
  cast: [
    { sprites: ['red', 'eyes'], name: 'Prong', note: 'Follows you' },
    { sprites: ['pink', 'eyes'], name: 'Joy', note: 'Cuts you off' },
    { sprites: ['cyan', 'eyes'], name: 'Telly', note: 'Teams up with Prong' },
    { sprites: ['orange', 'eyes'], name: 'Dim', note: 'Shy up close' },
  ],
  tips: [
    { sprites: ['yummy'], text: 'A coin turns the ghosts blue. Eat them!' },
    { sprites: ['red.hot', 'eyes.angry'], text: 'Prong speeds up as the dots run out.' },
    { sprites: ['cherries'], text: 'Fruit comes twice a level.' },
  ],
  ending: ({ state }) => ({
    heading: 'Game over',
    figures: [[rowOf(state.level).fruit]],
    text: `Caught on level ${state.level}.`,
  }),
  loop: loopOf,
};
