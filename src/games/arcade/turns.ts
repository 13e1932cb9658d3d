// How a ghost chooses its way: one tile early, and never backwards unless it is ordered to.
import { cellOf } from '../../engine/movement.ts';
import { randomBelow, type Seeded } from '../../maze/random.ts';
import type { Strategy } from '../../engine/rules.ts';
import type { Ghost } from '../../engine/state.ts';
import { exitTowards, goHome } from '../../engine/strategies.ts';
import {
  bit,
  type Direction,
  type Directions,
  has,
  members,
  NO_DIRECTION,
  opposite,
  UP,
} from '../../maze/direction.ts';
import { neighbourOf } from '../../maze/maze.ts';
import { BOARD } from '../board/board.ts';
import { MUST_REVERSE, planExit, plannedExit } from './memo.ts';
import type { ArcadeGame, ArcadeState } from './own-state.ts';
import { targetOf } from './targets.ts';
import { isNoUp } from './zones.ts';

/** A direction at random, or the first open one clockwise from it. Directions are numbered clockwise. */
function frightenedExit(source: Seeded, exits: Directions): Direction {
  let exit = randomBelow(source, 4) as Direction;
  while (!has(exits, exit)) exit = ((exit + 1) % 4) as Direction;
  return exit;
}

/** The exit that a ghost would choose now from a cell that it enters with this heading. */
export function chooseExit(game: ArcadeGame, ghost: Ghost, cell: number, heading: Direction): Direction {
  const { maze, exitMaps, state } = game;
  let exits = exitMaps.ghosts[cell]! & ~bit(opposite(heading));
  if (ghost.status === 'strong' && isNoUp(maze, cell)) exits &= ~bit(UP);
  if (members(exits).length < 2) return members(exits)[0] ?? opposite(heading);
  if (ghost.status === 'weak') return frightenedExit(state, exits);
  const target = targetOf(game, ghost, cell);
  return exitTowards(game, cell, exits, target[0], target[1]);
}

function exitToTake(game: ArcadeGame, ghost: Ghost, cell: number, exits: Directions): Direction {
  const back = opposite(ghost.direction);
  // A ghost that has just come out of the house has no way back.
  if (ghost.memo & MUST_REVERSE && has(game.exitMaps.ghosts[cell]!, back)) return back;
  const planned = plannedExit(ghost, cell);
  if (planned !== NO_DIRECTION && has(exits, planned)) return planned;
  return chooseExit(game, ghost, cell, ghost.direction);
}

/** Takes the exit that was chosen a tile ago, and chooses the one after it. */
export const takeTurn: Strategy<ArcadeState> = (game, ghost, exits) => {
  const cell = cellOf(game.maze, ghost);
  const exit = exitToTake(game, ghost, cell, exits);
  const next = neighbourOf(game.maze, cell, exit);
  planExit(ghost, next, chooseExit(game, ghost, next, exit));
  return exit;
};

/** Aiming at the door gets eyes home on the board. In another maze they could circle for ever. */
export const headHome: Strategy<ArcadeState> = (game, ghost, exits) =>
  (game.maze === BOARD ? takeTurn : goHome)(game, ghost, exits);
