import type { Rules } from '../engine/rules.ts';

/** What things are worth, in dots. */
export const WORTH = {
  /** Extra for a dot at the end of a trail, doubled for an isolated one. Coming back for either costs a trip. */
  loneDot: 3,
  /** For each cell nearer to food or a prize, until a route gets there. */
  approach: 4,
  /** The same, towards a weak ghost. */
  hunt: 12,
  /** A yummy is a way out of trouble, so spending one while dots remain must buy something. */
  yummy: -12,
  /** A yummy also costs this fraction of three ghosts' worth, which makes Pacman wait for them. */
  wastedYummy: 0.5,
  /** A yummy earns this fraction of the worth of the ghosts that are near it. */
  luredGhosts: 0.7,
  /** For each dot's worth of points that a ghost scores. */
  prey: 0.6,
  /** For reaching the objective or, with none, the treat. */
  prize: 30,
  /** More for a treat, for each dot's worth of points that it scores. */
  treat: 0.3,
  lastFood: 40,
  /** This is what keeps Pacman from dithering. */
  turningBack: -2,
  shortcut: -25,
  death: -3000,
} as const;

/** What `count` more ghosts are worth, after `eaten` on the same yummy. */
export function ghostsWorth({ points }: Rules, eaten: number, count: number): number {
  let sum = 0;
  for (let rank = eaten; rank < eaten + count; rank++) sum += points.ghosts[rank] ?? points.ghosts.at(-1)!;
  return (WORTH.prey * sum) / points.dot;
}
