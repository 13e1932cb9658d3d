import { PIXEL_PER_TICK, pointOf } from '../../engine/movement.ts';
import type { Level } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { columnOf, type Maze, rowOf } from '../../maze/maze.ts';

const speed = (pixelsPerTick: number): number => Math.round(pixelsPerTick * PIXEL_PER_TICK);

export const POINTS = { dot: 10, yummy: 50, ghosts: [100, 200, 400, 800] } as const;

/** The bonus for a win starts at `most` and drops by `step` every so often, down to nothing. */
export const BONUS = { most: 3000, step: 10, everyTicks: seconds(0.5) } as const;

export const DYING = { steps: 4, ticksPerStep: 9 } as const;

/** A dead ghost travels to the nest as a seed. */
export const SEED_SPEED = speed(1.5);

/** They all wander, each at its own pace, and only the moth outruns Pacman. */
const SPOOKS = [
  { kind: 'moth', speed: speed(1.4) },
  { kind: 'turnip', speed: speed(1.2) },
  { kind: 'toadstool', speed: speed(1.1) },
  { kind: 'pumpkin', speed: speed(1) },
] as const;

const DEPARTURE_GAP_TICKS = seconds(0.75);

/** The nest is the ghosts' start that is nearest the middle of the maze. */
export function nestCell(maze: Maze): number {
  const offMiddle = (cell: number): number =>
    Math.hypot(2 * columnOf(maze, cell) + 1 - maze.width, 2 * rowOf(maze, cell) + 1 - maze.height);
  return maze.ghostStarts.reduce((best, cell) => (offMiddle(cell) < offMiddle(best) ? cell : best));
}

export function beansLevel(_level: number, maze: Maze): Level {
  const starts = maze.ghostStarts;
  const respawnPoint = pointOf(maze, nestCell(maze));
  return {
    pacmanSpeed: speed(1.25),
    weakSpeed: speed(0.6),
    frightTicks: seconds(6),
    ghosts: Array.from({ length: Math.max(SPOOKS.length, starts.length) }, (_, id) => ({
      ...SPOOKS[id % SPOOKS.length]!,
      strategy: 'wander',
      start: pointOf(maze, starts[id % starts.length]!),
      respawnPoint,
      delay: (id % SPOOKS.length) * DEPARTURE_GAP_TICKS,
    })),
  };
}
