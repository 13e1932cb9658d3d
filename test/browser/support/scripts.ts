import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { type GameState, hasEnded } from '../../../src/engine/state.ts';
import { GAMES as LISTINGS } from '../../../src/games/list.ts';
import { NO_DIRECTION } from '../../../src/maze/direction.ts';

export const GAMES = await Promise.all(
  LISTINGS.map(async (listing) => ({ ...listing, ...(await listing.load()) })),
);

/** A game as key presses, each made after `tick` ticks. */
export interface Script {
  seed: number;
  presses: { tick: number; key: string }[];
  ticks: number;
  score: number;
}

const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
const MOST_SEEDS = 20;

/** The autopilot's play on the first seed where it comes to a state that `isGoal`. */
export function scriptFor(id: string, isGoal: (state: GameState) => boolean, day?: number): Script {
  const { rules } = GAMES.find((listing) => listing.id === id)!.game;
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const game = GameController.start(rules, seed, 1, day);
    const { state } = game;
    const autopilot = new Autopilot();
    const presses: Script['presses'] = [];
    while (!hasEnded(state) && !isGoal(state)) {
      const wish = autopilot.decide(game);
      // Asking for the way that he is already going changes nothing, and each press takes real time.
      const isIdle =
        !wish.action && wish.direction === state.pacman.direction && state.pacman.turn === NO_DIRECTION;
      const direction = isIdle ? NO_DIRECTION : wish.direction;
      if (direction !== NO_DIRECTION) presses.push({ tick: state.tick, key: ARROWS[direction]! });
      if (wish.action) presses.push({ tick: state.tick, key: 'Space' });
      game.step({ direction, action: wish.action });
    }
    if (isGoal(state)) return { seed, presses, ticks: state.tick, score: state.score };
  }
  throw new Error(`The autopilot did not get there in ${id}.`);
}
