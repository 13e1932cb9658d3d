// What each moment of a game shows. A Look's EffectStyle decides what that looks like.
import { seconds } from '../../engine/state.ts';

export interface Moment {
  /** How many bits fly out, and how many pixels they reach. */
  readonly bits: number;
  readonly reach: number;
  /** As a share of the style's hardest shake. */
  readonly shake?: number;
  /** Which colour runs through the walls. */
  readonly wave?: 'fright' | 'triumph';
  /** Ticks until its bits fly. */
  readonly delay?: number;
  /** In place of the style's bits. */
  readonly sprite?: string;
}

export const MOMENTS: Readonly<Record<string, Moment>> = {
  yummyConsumed: { bits: 8, reach: 26, wave: 'fright' },
  ghostEaten: { bits: 9, reach: 30, shake: 0.5 },
  treatTaken: { bits: 6, reach: 22 },
  nearMiss: { bits: 3, reach: 18, sprite: 'sweat' },
  // He bursts as his own animation ends.
  pacmanCaught: { bits: 18, reach: 48, shake: 1, delay: seconds(1.1) },
  levelCleared: { bits: 16, reach: 44, wave: 'triumph' },
  newBest: { bits: 14, reach: 40, wave: 'triumph' },
};

/** A clear also sets off this many bursts all over the view, one after another. */
export const FIREWORKS = { count: 5, gapTicks: seconds(0.17), bits: 10, reach: 30 } as const;
/** Each further ghost of a chain throws this many more bits. */
export const BITS_PER_CHAIN = 3;
