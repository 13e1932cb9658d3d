import { PIXEL_PER_TICK, pointOf } from '../../engine/movement.ts';
import type { Level } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { CELL, type Maze } from '../../maze/maze.ts';

export const POINTS = { dot: 10, yummy: 50, ghosts: [200, 400, 800, 1600] } as const;

const TICKS_PER_CELL = 10;
export const SPEED = (CELL * PIXEL_PER_TICK) / TICKS_PER_CELL;

/** Orange, red, cyan and purple, in the order of their release. */
export const GHOSTS = ['wick', 'fang', 'drip', 'hex'] as const;

const RELEASE_GAP_TICKS = seconds(5);
const FRIGHT_TICKS = seconds(5);

export const CHERRIES = {
  points: 300,
  leastWait: seconds(15),
  mostWait: seconds(30),
  staysTicks: seconds(10),
} as const;

/** A ghost that can kill is heard from this many pixels away: just before it comes into view. */
export const HEARING_DISTANCE = 7 * CELL;

const TRACKING = { percentPerBoard: 10, mostPercent: 90 } as const;

/** How often a ghost at a junction tracks Pacman rather than wandering. */
export const trackingPercent = (board: number): number =>
  Math.min((board - 1) * TRACKING.percentPerBoard, TRACKING.mostPercent);

/** A maze with more than four starts has a ghost on each, and releases them in four waves. */
export function closeupLevel(_board: number, maze: Maze): Level {
  const starts = maze.ghostStarts;
  const length = starts.length && Math.max(starts.length, GHOSTS.length);
  return {
    pacmanSpeed: SPEED,
    weakSpeed: SPEED,
    frightTicks: FRIGHT_TICKS,
    ghosts: Array.from({ length }, (_, id) => {
      const start = starts[id % starts.length]!;
      const rank = id % GHOSTS.length;
      return {
        kind: GHOSTS[rank]!,
        strategy: 'roam',
        speed: SPEED,
        start: pointOf(maze, start),
        delay: (rank + 1) * RELEASE_GAP_TICKS,
      };
    }),
  };
}
