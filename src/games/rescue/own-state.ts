import type { GameController } from '../../engine/game-controller.ts';

export const NO_CELL = -1;

export const INITIAL_STATE = {
  passes: 0,
  /** Ticks for which the last Action still waits for a wall or the gate. */
  armedTicks: 0,
  /** Ticks for which the last requested direction still pairs with an Action. */
  steeredTicks: 0,
  /** Pixels left of a glide, through a wall or the gate. */
  glidePixels: 0,
  /** Ticks until the next treat appears. */
  treatTicks: 0,
  /** Where the key lies, from when it appears until it is picked up. */
  keyCell: NO_CELL,
  keys: 0,
  /** Ticks for which the gate still shows its lock. */
  lockTicks: 0,
  // These two are 0 or 1.
  isGateOpen: 0,
  wasCaptiveSeen: 0,
};

export type RescueState = typeof INITIAL_STATE;
export type RescueGame = GameController<RescueState>;
