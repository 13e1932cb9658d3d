import type { Ghost } from '../../engine/state.ts';
import type { PocketGame } from './own-state.ts';
import { BURST } from './table.ts';

const GLOW_TICKS = BURST.warningTicks + BURST.ticks;

/** Ticks until this ghost's next burst is over. The ghosts take turns, spread over one period. */
function ticksToBurstEnd(game: PocketGame, ghost: Ghost): number {
  if (ghost.status !== 'strong' || game.ghosts.configOf(ghost).kind !== 'burster') return Infinity;
  const { phaseTicks, ghosts } = game.state;
  const lead = Math.floor(((ghosts.length - 1 - ghost.id) * BURST.everyTicks) / ghosts.length);
  const ticksLeft = BURST.everyTicks - ((phaseTicks + lead) % BURST.everyTicks);
  // A ghost that was not strong when the warning began skips this burst.
  return ghost.statusTicks >= GLOW_TICKS - ticksLeft ? ticksLeft : Infinity;
}

export const isBursting = (game: PocketGame, ghost: Ghost): boolean =>
  ticksToBurstEnd(game, ghost) <= BURST.ticks;

/** From the warning to the end of the burst. */
export const isGlowing = (game: PocketGame, ghost: Ghost): boolean =>
  game.state.phase === 'playing' && ticksToBurstEnd(game, ghost) <= GLOW_TICKS;
