import { PIXEL_PER_TICK, pointOf } from '../../engine/movement.ts';
import type { GhostConfig, Level } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import type { Maze } from '../../maze/maze.ts';

export const LIVES = 5;
export const POINTS = { dot: 100, yummy: 1000, ghosts: [500] } as const;
const INVINCIBLE_TICKS = seconds(15);
export const SKELETON_LEAD_CELLS = 4;

export const TICKS = {
  ready: seconds(1.8),
  dying: seconds(2),
  cleared: seconds(2),
  ghostEaten: 0,
  reborn: seconds(1),
} as const;

const PLAYER_SPEED = Math.round(1.2 * PIXEL_PER_TICK);
const percentOfPlayerSpeed = (percent: number): number => (PLAYER_SPEED * percent) / 100;

/** By their letters in a maze. The quicker a mob is, the longer it waits at its start. */
const MOB_MARKS = 'zsbc';
const MOBS: readonly Omit<GhostConfig, 'start'>[] = [
  { kind: 'zombie', strategy: 'chase', speed: percentOfPlayerSpeed(90) },
  { kind: 'skeleton', strategy: 'ambush', speed: percentOfPlayerSpeed(100), delay: seconds(0.5) },
  { kind: 'blackSkeleton', strategy: 'wander', speed: PLAYER_SPEED, delay: seconds(1) },
  { kind: 'creeper', strategy: 'wander', speed: percentOfPlayerSpeed(145), delay: seconds(2) },
];

/** A mob stands on every start. Where a maze does not say which, the four take turns. */
export function craftLevel(_level: number, maze: Maze): Level {
  return {
    pacmanSpeed: PLAYER_SPEED,
    weakSpeed: percentOfPlayerSpeed(60),
    frightTicks: INVINCIBLE_TICKS,
    ghosts: maze.ghostStarts.map((cell, id) => ({
      ...(MOBS[MOB_MARKS.indexOf(maze.ghostMarks[id]!)] ?? MOBS[id % MOBS.length]!),
      start: pointOf(maze, cell),
    })),
  };
}
