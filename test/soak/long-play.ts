import { Autopilot } from '../../src/autopilot/autopilot.ts';
import { GameController } from '../../src/engine/game-controller.ts';
import { copyState, hasEnded, seconds } from '../../src/engine/state.ts';
import { findGame } from '../../src/games/list.ts';
import { checkInvariants } from '../unit/support/invariants.ts';
import { restlessPlayer } from '../unit/support/restless-player.ts';

/** The autopilot clears levels and wins. It thinks slowly, so most ticks go to a player who blunders everywhere. */
const AUTOPILOT_SHARE = 0.1;
/** Where a game has no last level, games begin on each level up to this one. */
const LATEST_START = 30;
const LONGEST_GAME_TICKS = seconds(20 * 60);

/** Plays one seed after another, checks every tick, and returns how far the play reached. */
export async function playLong(id: string, ticks: number) {
  const { rules } = (await findGame(id)!.load()).game;
  const reached = { ticks: 0, games: 0, won: 0, lost: 0, levelsCleared: 0, highestLevel: 0 };
  const autopilots = { ticks: 0, games: 0 };

  while (reached.ticks < ticks) {
    const seed = ++reached.games;
    const autopilot = autopilots.ticks <= reached.ticks * AUTOPILOT_SHARE ? new Autopilot() : undefined;
    const turn = autopilot ? autopilots.games++ : seed;
    const level = 1 + (turn % (rules.lastLevel ?? LATEST_START));
    const game = GameController.start(rules, seed, level);
    const { state } = game;
    const player = autopilot ? () => autopilot.decide(game) : restlessPlayer(seed);
    const mostTicks = Math.min(LONGEST_GAME_TICKS, ticks - reached.ticks);
    try {
      while (!hasEnded(state) && state.tick < mostTicks) {
        const before = copyState(state);
        checkInvariants({ game, before, events: game.step(player(game)) });
      }
    } catch (cause) {
      const who = autopilot ? 'the autopilot' : 'the restless player';
      throw new Error(`${id}, seed ${seed}, begun on level ${level} by ${who}: tick ${state.tick}`, {
        cause,
      });
    }

    if (autopilot) autopilots.ticks += state.tick;
    reached.ticks += state.tick;
    reached.won += Number(state.phase === 'won');
    reached.lost += Number(state.phase === 'over');
    reached.levelsCleared += state.level - level + Number(state.phase === 'won');
    reached.highestLevel = Math.max(reached.highestLevel, state.level);
  }
  return reached;
}
