import {
  bit,
  type Direction,
  type Directions,
  DOWN,
  has,
  LEFT,
  members,
  RIGHT,
  STEP_X,
  STEP_Y,
  UP,
} from '../maze/direction.ts';
import { CELL, columnOf, neighbourOf, rowOf } from '../maze/maze.ts';
import type { GameController } from './game-controller.ts';
import { cellOf } from './movement.ts';
import { pick } from '../maze/random.ts';
import type { Strategy } from './rules.ts';
import { distancesHome } from './way-home.ts';

export const wander: Strategy = ({ state }, _ghost, exits) => pick(state, members(exits));

/** Any exit that brings it closer to Pacman across or down the maze; any exit at all if none does. */
export const track: Strategy = (game, ghost, exits) => {
  const { x, y } = game.state.pacman;
  game.onAim?.(x / CELL, y / CELL);
  const across = x === ghost.x ? 0 : bit(x < ghost.x ? LEFT : RIGHT);
  const down = y === ghost.y ? 0 : bit(y < ghost.y ? UP : DOWN);
  return wander(game, ghost, exits & (across | down) || exits);
};

/** Of exits that are equally good, a ghost takes the first. */
const TIE_ORDER = [UP, LEFT, DOWN, RIGHT] as const;

/** The exit of `cell` that leads nearest to a target in a straight line. The target may be off the maze. */
export function exitTowards(
  { maze, onAim }: GameController,
  cell: number,
  exits: Directions,
  column: number,
  row: number,
): Direction {
  onAim?.(column, row);
  let best: Direction = UP;
  let least = Infinity;
  for (const exit of TIE_ORDER) {
    const dx = columnOf(maze, cell) + STEP_X[exit] - column;
    const dy = rowOf(maze, cell) + STEP_Y[exit] - row;
    if (!has(exits, exit) || dx * dx + dy * dy >= least) continue;
    best = exit;
    least = dx * dx + dy * dy;
  }
  return best;
}

/** Heads for the point `lead` cells in front of Pacman. With no lead, that is Pacman himself. */
export function ambush(lead: number): Strategy {
  return (game, ghost, exits) => {
    const { maze } = game;
    const { pacman } = game.state;
    const cell = cellOf(maze, pacman);
    const column = columnOf(maze, cell) + lead * STEP_X[pacman.direction];
    const row = rowOf(maze, cell) + lead * STEP_Y[pacman.direction];
    return exitTowards(game, cellOf(maze, ghost), exits, column, row);
  };
}

/** The shortest way to where it is revived. */
export const goHome: Strategy = (game, ghost, exits) => {
  const distances = distancesHome(game, ghost);
  const cell = cellOf(game.maze, ghost);
  const distanceBy = (exit: Direction): number => distances[neighbourOf(game.maze, cell, exit)]!;
  return members(exits).reduce((best, exit) => (distanceBy(exit) < distanceBy(best) ? exit : best));
};
