import type { GameController } from '../../engine/game-controller.ts';

export const SWITCHED_OFF = -1;

export const INITIAL_STATE = {
  /** Scatter and chase take turns, and are numbered from 0. */
  wave: 0,
  waveTicks: 0,
  // The dots that each ghost has counted at the head of the queue in the house.
  pink: 0,
  cyan: 0,
  orange: 0,
  /** Dots eaten since a death. While it is on, it replaces the three counters above. */
  globalDots: SWITCHED_OFF,
  /** Ticks since a dot was eaten or this timer released a ghost. */
  idleTicks: 0,
  /** The index of the hunter that the idle timer releases in this tick. */
  calledOut: SWITCHED_OFF,
  // These two are 0 or 1.
  isElroySuspended: 0,
  hasHadExtraLife: 0,
};

export type ArcadeState = typeof INITIAL_STATE;
export type ArcadeGame = GameController<ArcadeState>;
