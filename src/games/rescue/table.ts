import type { Level } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import { CELL, type Maze } from '../../maze/maze.ts';
import { startsOf } from '../board/board.ts';
import { hunterConfigs } from '../board/hunter-configs.ts';

export const TOP_FLOOR = 5;
export const CAPTIVE_FROM_FLOOR = 2;
/** The game-over advice differs below, on and above this floor. */
export const MIDDLE_FLOOR = 3;

const PACMAN_SPEED = 1200;
const WEAK_SPEED = 650;
export const EYES_SPEED = 2600;

// The siren steps up when this many of the board's pills have been eaten.
export const SECOND_SIREN_PILLS = 180;
export const THIRD_SIREN_PILLS = 230;

export const LEAST_TREAT_WAIT = seconds(12);
export const MOST_TREAT_WAIT = seconds(28);
export const TREAT_TICKS = seconds(12);

/** How long an Action waits for a wall or the gate. */
export const ARMED_TICKS = seconds(0.6);
/** Action and a direction are never pressed at the same instant, so each waits this long for the other. */
export const GRACE_TICKS = seconds(0.2);

export const GATE_DISTANCE = 2 * CELL;
export const LOCK_TICKS = seconds(1.5);
export const KEY_POINTS = 2000;

// A cleared floor stays in view for a while, then the cutscene plays.
export const BANNER_TICKS = 90;
export const CUTSCENE_TICKS = seconds(3.5);

/** The ghosts begin each round of this length by scattering to their corners, and hunt for the rest. */
export const ROUND_TICKS = seconds(25);

type Row = readonly [
  frightSeconds: number,
  ghostSpeed: number,
  secondsBetweenGhosts: number,
  scatterSeconds: number,
  randomTurnPercent: number,
  treat?: readonly [kind: string, points: number],
];

const ROWS: readonly Row[] = [
  [8, 780, 6, 9, 30, ['pear', 300]],
  [8, 810, 5, 8, 22, ['banana', 500]],
  [7.5, 840, 4, 7, 18, ['star', 700]],
  [7, 900, 3, 6, 10, ['star', 1000]],
  [6.5, 940, 2, 5, 5],
];

export const FLOORS = ROWS.map(([fright, ghostSpeed, gap, scatter, randomTurnPercent, treat]) => ({
  frightTicks: seconds(fright),
  ghostSpeed,
  gapTicks: seconds(gap),
  scatterTicks: seconds(scatter),
  randomTurnPercent,
  treat,
}));

export const floorOf = (level: number): (typeof FLOORS)[number] => FLOORS[Math.min(level, TOP_FLOOR) - 1]!;

export function rescueLevel(level: number, maze: Maze): Level {
  const { frightTicks, ghostSpeed, gapTicks } = floorOf(level);
  const { pacman, ghosts } = startsOf(maze);
  return {
    pacmanStart: pacman,
    pacmanSpeed: PACMAN_SPEED,
    weakSpeed: WEAK_SPEED,
    frightTicks,
    ghosts: hunterConfigs(ghosts, ghostSpeed, gapTicks),
  };
}
