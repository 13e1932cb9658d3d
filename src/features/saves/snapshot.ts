// A GameState as JSON.
import {
  array,
  exactOptional,
  type InferOutput,
  maxLength,
  nullable,
  object,
  picklist,
  pipe,
  record,
  regex,
  string,
} from 'valibot';
import type { GameController } from '../../engine/game-controller.ts';
import { PIXEL_PER_TICK } from '../../engine/movement.ts';
import { type Ghost, GHOST_PLACES, GHOST_STATUSES, type Pacman, seconds } from '../../engine/state.ts';
import { DIRECTIONS, NO_DIRECTION } from '../../maze/direction.ts';
import { DOT, FOOD, type Maze } from '../../maze/maze.ts';
import { oncePerMaze } from '../../maze/once-per-maze.ts';
import { whole } from '../../storage/schema.ts';

const MOST_GHOSTS = 1000;

const Count = whole(0);
const Integer = whole(-(2 ** 31));
export const Direction = picklist(DIRECTIONS);
export const MaybeDirection = picklist([NO_DIRECTION, ...DIRECTIONS]);
const POINT = { x: Count, y: Count };
const ACTOR = { ...POINT, direction: Direction, carry: whole(0, PIXEL_PER_TICK - 1), rest: Count };

export const Snapshot = object({
  // A game that has ended has no save.
  phase: picklist(['ready', 'playing', 'dying', 'cleared']),
  phaseTicks: Count,
  tick: Count,
  random: Integer,
  day: exactOptional(whole(0, 9_999_999)),
  score: whole(0, 2 ** 30),
  lives: whole(1, 999),
  level: whole(1, 99_999),
  /** Tells whether this level's maze is still the one that was played. */
  maze: Integer,
  /** A digit for each cell: 1 for a dot, 2 for a yummy. */
  food: pipe(string(), regex(/^[0-3]+$/)),
  frightTicks: Count,
  ghostsEaten: Count,
  holdTicks: whole(0, seconds(10)),
  pacman: object({ ...ACTOR, turn: MaybeDirection, nextTurn: MaybeDirection, action: Count }),
  ghosts: pipe(
    array(
      object({
        id: Count,
        ...ACTOR,
        place: picklist(GHOST_PLACES),
        status: picklist(GHOST_STATUSES),
        action: Count,
        strategy: string(),
        memo: Integer,
      }),
    ),
    maxLength(MOST_GHOSTS),
  ),
  treat: nullable(object({ kind: string(), points: whole(0, 1e6), ticksLeft: Count, ...POINT })),
  /** A save from release 0.1 has none. */
  stats: exactOptional(object({ playTicks: Count, ghosts: Count, mostGhosts: Count })),
  own: record(string(), Integer),
});
export type Snapshot = InferOutput<typeof Snapshot>;

const mix = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);

/** FNV-1a of all that makes a maze. */
export const fingerprintOf = oncePerMaze(({ width, cells, terrain }: Maze): number =>
  terrain.reduce(mix, cells.reduce(mix, mix(0x811c9dc5, width))),
);

// Saves keep their own names for three fields: `rest` is waitTicks, and `action` is pixelsWalked or statusTicks.
export type SavedPacman = Snapshot['pacman'];
export type SavedGhost = Snapshot['ghosts'][number];

function toSavedPacman(pacman: Pacman): SavedPacman {
  const { x, y, direction, carry, waitTicks, turn, nextTurn, pixelsWalked } = pacman;
  return { x, y, direction, carry, rest: waitTicks, turn, nextTurn, action: pixelsWalked };
}

function toSavedGhost(ghost: Ghost): SavedGhost {
  const { id, x, y, direction, carry, waitTicks, place, status, statusTicks, strategy, memo } = ghost;
  return { id, x, y, direction, carry, rest: waitTicks, place, status, action: statusTicks, strategy, memo };
}

/** It shares nothing with the live state. Not for a game that has ended. */
export function takeSnapshot({ state, maze }: GameController): Snapshot {
  const { cells, foodLeft: _counted, phase, ...rest } = state;
  return {
    phase: phase as Snapshot['phase'],
    ...rest,
    pacman: toSavedPacman(state.pacman),
    ghosts: state.ghosts.map(toSavedGhost),
    treat: state.treat && { ...state.treat },
    stats: { ...state.stats },
    own: { ...state.own },
    maze: fingerprintOf(maze),
    food: cells.map((byte) => (byte & FOOD) / DOT).join(''),
  };
}
