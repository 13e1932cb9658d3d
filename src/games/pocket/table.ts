import { PIXEL_PER_TICK, pointOf } from '../../engine/movement.ts';
import type { GhostConfig, Level } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import type { Maze } from '../../maze/maze.ts';

/** Pocket counts pixels per frame of two ticks. Each of its four speeds divides a cell. */
export const speed = (pixelsPerFrame: 1 | 2 | 4 | 8): number => (pixelsPerFrame * PIXEL_PER_TICK) / 2;

const TRACKING_FROM_LEVEL = 2;

export const STOPWATCH = {
  fromLevel: 3,
  /** It appears when these fractions of the maze's food are left. */
  foodFractions: [2 / 3, 1 / 3],
  staysTicks: seconds(9),
  freezesTicks: seconds(4),
  points: 10,
} as const;

export const BURST = {
  speed: speed(4),
  /** A ghost glows for this long before it speeds up. */
  warningTicks: seconds(0.6),
  ticks: seconds(0.7),
  everyTicks: seconds(14),
} as const;

export const CHARGER = {
  fromLevel: 5,
  prowlSpeed: speed(1),
  chargeSpeed: speed(8),
  sightCells: 9,
  /** It runs this far past the spot where it saw Pacman, unless a wall comes first. */
  overshootCells: 2,
  warningTicks: seconds(0.9),
  recoveryTicks: seconds(1),
} as const;

interface Row {
  readonly frightSeconds: number;
  /** How many ghosts walk at speed 1, at speed 2, and at speed 1 with bursts. */
  readonly slow: number;
  readonly brisk: number;
  readonly bursting: number;
}

/**
 * Tuned so that a casual player loses a few more lives on each level. Levels 5 and 11 have the hardest maze.
 * Later levels repeat the last row, with ever shorter frights.
 */
const ROWS: readonly Row[] = [
  { frightSeconds: 9, slow: 3, brisk: 1, bursting: 0 },
  { frightSeconds: 8, slow: 5, brisk: 0, bursting: 0 },
  { frightSeconds: 7.5, slow: 4, brisk: 0, bursting: 1 },
  { frightSeconds: 7, slow: 4, brisk: 1, bursting: 0 },
  { frightSeconds: 6.5, slow: 4, brisk: 0, bursting: 0 },
  { frightSeconds: 6, slow: 2, brisk: 1, bursting: 1 },
  { frightSeconds: 5.5, slow: 3, brisk: 0, bursting: 2 },
  { frightSeconds: 5, slow: 3, brisk: 1, bursting: 1 },
  { frightSeconds: 4.5, slow: 3, brisk: 1, bursting: 1 },
  { frightSeconds: 4, slow: 3, brisk: 1, bursting: 2 },
  { frightSeconds: 3.8, slow: 5, brisk: 1, bursting: 0 },
  { frightSeconds: 3.6, slow: 4, brisk: 1, bursting: 1 },
];
const LATE_FRIGHT = { ticksLostPerLevel: 10, leastTicks: seconds(1) } as const;

/** Ghosts leave the centre one after another, so that they can be told apart. */
const DEPARTURE_GAP_TICKS = seconds(0.75);

export function pocketLevel(level: number, maze: Maze): Level {
  const row = ROWS[Math.min(level, ROWS.length) - 1]!;
  const strategy = level >= TRACKING_FROM_LEVEL ? 'track' : 'wander';
  const several = (count: number, kind: string, ghostSpeed: number): Omit<GhostConfig, 'start'>[] =>
    Array.from({ length: count }, () => ({ kind, strategy, speed: ghostSpeed }));
  const ghosts = [
    ...several(row.slow, 'ghost', speed(1)),
    ...several(row.brisk, 'brisk', speed(2)),
    ...several(row.bursting, 'burster', speed(1)),
  ];
  if (level >= CHARGER.fromLevel)
    ghosts.push({ kind: 'charger', strategy: 'prowl', speed: CHARGER.prowlSpeed });
  const lateLoss = Math.max(0, level - ROWS.length) * LATE_FRIGHT.ticksLostPerLevel;
  return {
    pacmanSpeed: speed(2),
    weakSpeed: speed(1),
    frightTicks: Math.max(seconds(row.frightSeconds) - lateLoss, LATE_FRIGHT.leastTicks),
    ghosts: ghosts.map((ghost, id) => ({
      ...ghost,
      start: pointOf(maze, maze.ghostStarts[id % maze.ghostStarts.length]!),
      delay: id * DEPARTURE_GAP_TICKS,
    })),
  };
}
