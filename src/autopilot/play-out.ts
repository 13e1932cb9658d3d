import { GameController } from '../engine/game-controller.ts';
import type { Rules } from '../engine/rules.ts';
import { hasEnded } from '../engine/state.ts';
import { Autopilot } from './autopilot.ts';

export interface Run {
  readonly seed: number;
  readonly score: number;
  readonly level: number;
  readonly ticks: number;
  readonly outcome: 'won' | 'over' | 'timeout';
}

/** Lets the autopilot play one game to its end, or for `mostTicks`. */
export function playOut(rules: Rules, seed: number, mostTicks: number): Run {
  const game = GameController.start(rules, seed);
  const autopilot = new Autopilot();
  while (!hasEnded(game.state) && game.state.tick < mostTicks) game.step(autopilot.decide(game));
  const { score, level, tick, phase } = game.state;
  return {
    seed,
    score,
    level,
    ticks: tick,
    outcome: phase === 'won' || phase === 'over' ? phase : 'timeout',
  };
}
