import { GameController } from '../engine/game-controller.ts';
import type { Rules } from '../engine/rules.ts';
import { hasEnded, seconds } from '../engine/state.ts';
import { Autopilot } from './autopilot.ts';
import { CasualPlayer } from './casual.ts';

const MINUTE = seconds(60);

/** Makes a player of each skill for the game with a given seed. */
export const PLAYERS = {
  expert: () => new Autopilot(),
  casual: (seed: number) => new CasualPlayer(seed),
} as const;
export type Skill = keyof typeof PLAYERS;

export interface GameResult {
  readonly seed: number;
  readonly score: number;
  readonly level: number;
  readonly ticks: number;
  readonly outcome: 'won' | 'over' | 'timeout';
}

/** Lets the autopilot play one game to its end, or for `mostTicks`. */
export function playOut(
  rules: Rules,
  seed: number,
  mostTicks: number,
  skill: Skill = 'expert',
  day?: number,
  onMinute?: (tick: number) => void,
): GameResult {
  const game = GameController.start(rules, seed, 1, day);
  const player = PLAYERS[skill](seed);
  while (!hasEnded(game.state) && game.state.tick < mostTicks) {
    if (game.state.tick % MINUTE === 0) onMinute?.(game.state.tick);
    game.step(player.decide(game));
  }
  const { score, level, tick, phase } = game.state;
  return {
    seed,
    score,
    level,
    ticks: tick,
    outcome: phase === 'won' || phase === 'over' ? phase : 'timeout',
  };
}
