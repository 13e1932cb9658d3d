import type { GameEvent } from '../../engine/events.ts';
import { cellOf } from '../../engine/movement.ts';
import type { Strategy } from '../../engine/rules.ts';
import type { Ghost } from '../../engine/state.ts';
import { track } from '../../engine/strategies.ts';
import { type Direction, has, members } from '../../maze/direction.ts';
import { neighbourOf } from '../../maze/maze.ts';
import type { PocketGame, PocketState } from './own-state.ts';
import { CHARGER } from './table.ts';

export const isCharging = (ghost: Ghost): boolean => ghost.strategy === 'charge';

/** How many cells away Pacman is down a straight corridor, or 0 when he is out of sight. */
function cellsToPacman({ maze, exitMaps, state }: PocketGame, ghost: Ghost, direction: Direction): number {
  const target = cellOf(maze, state.pacman);
  let cell = cellOf(maze, ghost);
  for (let cells = 1; cells <= CHARGER.sightCells && has(exitMaps.ghosts[cell]!, direction); cells++) {
    cell = neighbourOf(maze, cell, direction);
    if (cell === target) return cells;
  }
  return 0;
}

/** Tracks Pacman slowly. On seeing him it stops to give its warning. */
export const prowl: Strategy<PocketState> = (game, ghost, exits) => {
  for (const direction of members(exits)) {
    const cells = cellsToPacman(game, ghost, direction);
    if (cells === 0) continue;
    ghost.strategy = 'charge';
    ghost.waitTicks = CHARGER.warningTicks;
    ghost.memo = cells + CHARGER.overshootCells;
    game.cue('chargeWarned', ghost);
    return direction;
  }
  return track(game, ghost, exits);
};

/** Runs straight on for `memo` cells or up to a wall, then stops to recover. */
export const charge: Strategy<PocketState> = (game, ghost, exits) => {
  if (--ghost.memo > 0 && has(exits, ghost.direction)) return ghost.direction;
  ghost.strategy = 'prowl';
  ghost.waitTicks = CHARGER.recoveryTicks;
  return track(game, ghost, exits);
};

export function chargerOnTick(game: PocketGame): void {
  const { ghosts } = game.state;
  for (let id = 0; id < ghosts.length; id++) {
    const ghost = ghosts[id]!;
    if (ghost.waitTicks === 1 && isCharging(ghost)) game.cue('chargeBegan', ghost);
  }
}

/** A yummy calls off a charge, so that none resumes without a warning. */
export function chargerOnEvent({ state }: PocketGame, { type }: GameEvent): void {
  if (type !== 'yummyConsumed') return;
  for (const ghost of state.ghosts.filter(isCharging)) {
    ghost.strategy = 'prowl';
    ghost.waitTicks = state.own.frozenTicks;
  }
}
