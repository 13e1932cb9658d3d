// The 1980 game's numbers, as The Pac-Man Dossier gives them. One of its pixels is two of ours.
import { PIXEL_PER_TICK } from '../../engine/movement.ts';
import type { Level } from '../../engine/rules.ts';
import { seconds } from '../../engine/state.ts';
import type { Maze } from '../../maze/maze.ts';
import { startsOf } from '../board/board.ts';
import { hunterConfigs } from '../board/hunter-configs.ts';

/** Full speed is two and a half pixels a tick. */
const PERCENT = (5 * PIXEL_PER_TICK) / 2 / 100;
export const EYES_SPEED = 4 * PIXEL_PER_TICK;

export const EXTRA_LIFE_SCORE = 10_000;

/** Fruit appears when this many dots have been eaten. */
export const FRUIT_DOTS = [70, 170] as const;
export const LEAST_FRUIT_TICKS = seconds(9);
export const MOST_FRUIT_TICKS = seconds(10);

/** After a death, pink and cyan leave the house at these dot counts. Orange's count switches the counter off. */
export const GLOBAL_DOTS = { pink: 7, cyan: 17, orange: 32 } as const;
/** Ghosts that have no house to wait in set off this far apart. */
const HOUSELESS_GAP_TICKS = seconds(2);

export const BANNER_TICKS = 90;
export const INTERMISSION_TICKS = seconds(5);

const FRUIT_POINTS = {
  cherries: 100,
  strawberry: 300,
  peach: 500,
  apple: 700,
  grapes: 1000,
  rocket: 2000,
  bell: 3000,
  key: 5000,
};
export type Fruit = keyof typeof FRUIT_POINTS;

/** The last row is for all later levels too. */
const LEVELS: readonly (readonly [fruit: Fruit, elroyDots: number, frightSeconds: number])[] = [
  ['cherries', 20, 6],
  ['strawberry', 30, 5],
  ['peach', 40, 4],
  ['peach', 40, 3],
  ['apple', 40, 2],
  ['apple', 50, 5],
  ['grapes', 50, 2],
  ['grapes', 50, 2],
  ['rocket', 60, 1],
  ['rocket', 60, 5],
  ['bell', 60, 2],
  ['bell', 80, 1],
  ['key', 80, 1],
  ['key', 80, 3],
  ['key', 100, 1],
  ['key', 100, 1],
  ['key', 100, 0],
  ['key', 100, 1],
  ['key', 120, 0],
  ['key', 120, 0],
  ['key', 120, 0],
];

/** What changes only at levels 2 and 5. Speeds are percentages, and waves are in seconds. */
const TIERS = [
  { pacman: 80, pacmanFright: 90, ghost: 75, weak: 50, tunnel: 40, idle: 4, waves: [7, 20, 7, 20, 5, 20, 5] },
  {
    pacman: 90,
    pacmanFright: 95,
    ghost: 85,
    weak: 55,
    tunnel: 45,
    idle: 4,
    waves: [7, 20, 7, 20, 5, 1033, 1 / 60],
  },
  {
    pacman: 100,
    pacmanFright: 100,
    ghost: 95,
    weak: 60,
    tunnel: 50,
    idle: 3,
    waves: [5, 20, 5, 20, 5, 1037, 1 / 60],
  },
] as const;
const LAST_PACMAN_PERCENT = 90;
/** What red gains at each stage of being Elroy. */
export const ELROY_BOOST = 5 * PERCENT;

/** The dots that each ghost counts before it leaves the house: on level 1, on level 2, and after. */
const PERSONAL_DOTS = [
  { pink: 0, cyan: 30, orange: 60 },
  { pink: 0, cyan: 0, orange: 50 },
  { pink: 0, cyan: 0, orange: 0 },
] as const;

const ROWS = LEVELS.map(([fruit, elroyDots, fright], index) => {
  const level = index + 1;
  const tier = TIERS[level < 2 ? 0 : level < 5 ? 1 : 2];
  return {
    fruit,
    fruitPoints: FRUIT_POINTS[fruit],
    pacmanSpeed: (level < LEVELS.length ? tier.pacman : LAST_PACMAN_PERCENT) * PERCENT,
    pacmanFrightSpeed: tier.pacmanFright * PERCENT,
    ghostSpeed: tier.ghost * PERCENT,
    weakSpeed: tier.weak * PERCENT,
    tunnelSpeed: tier.tunnel * PERCENT,
    /** Red becomes Elroy with this many dots left, and speeds up again at half as many. */
    elroyDots,
    frightTicks: seconds(fright),
    flashes: fright > 1 ? 5 : 3 * fright,
    /** Scatter first. The chase that follows the last has no end. */
    waveTicks: tier.waves.map(seconds),
    personalDots: PERSONAL_DOTS[Math.min(index, PERSONAL_DOTS.length - 1)]!,
    idleTicks: seconds(tier.idle),
  };
});

export const levelRow = (level: number): (typeof ROWS)[number] => ROWS[Math.min(level, ROWS.length) - 1]!;

/** Which of the three intermissions follows a level, if any does. */
export function intermissionAfter(level: number): 0 | 1 | 2 | 3 {
  if (level === 2) return 1;
  if (level === 5) return 2;
  return level === 9 || level === 13 || level === 17 ? 3 : 0;
}

export function arcadeLevel(level: number, maze: Maze): Level {
  const { pacmanSpeed, ghostSpeed, weakSpeed, frightTicks } = levelRow(level);
  const { pacman, ghosts } = startsOf(maze);
  return {
    pacmanStart: pacman,
    pacmanSpeed,
    weakSpeed,
    frightTicks,
    clearedTicks: intermissionAfter(level) ? BANNER_TICKS + INTERMISSION_TICKS : undefined,
    ghosts: hunterConfigs(ghosts, ghostSpeed, HOUSELESS_GAP_TICKS),
  };
}
