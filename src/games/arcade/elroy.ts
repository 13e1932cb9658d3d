// When few dots are left, red becomes Elroy: he speeds up in two stages, and no longer scatters.
import { scaleDotCount } from '../board/board.ts';
import { isAtHome } from './house-counters.ts';
import type { ArcadeGame } from './own-state.ts';
import { levelRow } from './table.ts';

export function elroyOf({ maze, state }: ArcadeGame): 0 | 1 | 2 {
  const { elroyDots } = levelRow(state.level);
  if (state.own.isElroySuspended || state.foodLeft > scaleDotCount(maze, elroyDots)) return 0;
  return state.foodLeft > scaleDotCount(maze, elroyDots / 2) ? 1 : 2;
}

/** After a death he is plain red again, until orange starts to leave the house. */
export function resumeElroyIfDue(game: ArcadeGame): void {
  const { own } = game.state;
  if (own.isElroySuspended && !isAtHome(game, 'orange')) own.isElroySuspended = 0;
}
