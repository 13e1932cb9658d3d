// Three counters let ghosts out of the house: each one's own, a global one after a death, and an idle timer.
import type { Ghost } from '../../engine/state.ts';
import { scaleDotCount } from '../board/board.ts';
import { type Hunter, HUNTERS } from '../board/hunters.ts';
import { type ArcadeGame, SWITCHED_OFF } from './own-state.ts';
import { GLOBAL_DOTS, levelRow } from './table.ts';

export function isAtHome({ state }: ArcadeGame, hunter: Hunter): boolean {
  const { ghosts } = state;
  for (let id = 0; id < ghosts.length; id++)
    if (ghosts[id]!.place === 'home' && ghosts[id]!.strategy === hunter) return true;
  return false;
}

/** Red never queues. */
function firstInQueue(game: ArcadeGame): Exclude<Hunter, 'red'> | undefined {
  for (const hunter of HUNTERS) if (hunter !== 'red' && isAtHome(game, hunter)) return hunter;
  return undefined;
}

export function resetCounters({ state: { own } }: ArcadeGame): void {
  own.pink = own.cyan = own.orange = 0;
  own.globalDots = SWITCHED_OFF;
}

export function countDot(game: ArcadeGame): void {
  const { own } = game.state;
  const first = firstInQueue(game);
  own.idleTicks = 0;
  if (own.globalDots !== SWITCHED_OFF) own.globalDots++;
  else if (first) own[first]++;
}

export function updateHouseCounters(game: ArcadeGame): void {
  const { own, level } = game.state;
  if (own.globalDots === GLOBAL_DOTS.orange && isAtHome(game, 'orange')) own.globalDots = SWITCHED_OFF;
  own.calledOut = SWITCHED_OFF;
  if (++own.idleTicks < levelRow(level).idleTicks) return;
  own.idleTicks = 0;
  const first = firstInQueue(game);
  if (first) own.calledOut = HUNTERS.indexOf(first);
}

export function mayLeave({ maze, state: { own, level } }: ArcadeGame, ghost: Ghost): boolean {
  const hunter = ghost.strategy as Hunter;
  if (hunter === 'red' || HUNTERS.indexOf(hunter) === own.calledOut) return true;
  if (own.globalDots === SWITCHED_OFF)
    return own[hunter] >= scaleDotCount(maze, levelRow(level).personalDots[hunter]);
  return hunter !== 'orange' && own.globalDots === GLOBAL_DOTS[hunter];
}
