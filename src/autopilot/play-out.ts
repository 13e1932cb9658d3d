import { GameController } from '../engine/game-controller.ts';
import type { Rules } from '../engine/rules.ts';
import { hasEnded, seconds, TICKS_PER_SECOND } from '../engine/state.ts';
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
  readonly stats: { readonly seconds: number; readonly ghosts: number; readonly mostGhosts: number };
}

export interface PlayOptions {
  readonly skill?: Skill;
  readonly level?: number;
  readonly day?: number;
  readonly onMinute?: (tick: number) => void;
}

/** Lets the autopilot play one game to its end, or for `mostTicks`. */
export function playOut(
  rules: Rules,
  seed: number,
  mostTicks: number,
  { skill = 'expert', level: firstLevel, day, onMinute }: PlayOptions = {},
): GameResult {
  const game = GameController.start(rules, seed, firstLevel, day);
  const player = PLAYERS[skill](seed);
  while (!hasEnded(game.state) && game.state.tick < mostTicks) {
    if (game.state.tick % MINUTE === 0) onMinute?.(game.state.tick);
    game.step(player.decide(game));
  }
  const {
    score,
    level,
    tick,
    phase,
    stats: { playTicks, ...counts },
  } = game.state;
  return {
    seed,
    score,
    level,
    ticks: tick,
    outcome: phase === 'won' || phase === 'over' ? phase : 'timeout',
    stats: { seconds: Math.floor(playTicks / TICKS_PER_SECOND), ...counts },
  };
}
