import type { GameController } from '../engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../engine/input.ts';
import { cellAhead } from '../engine/movement.ts';
import { Planner } from './planner.ts';
import { isATickFrom, mustChoose } from './timing.ts';

/** A player that is a program. Its answer depends on the game alone, so it can take over at any moment. */
export class Autopilot {
  private planner: Planner | undefined;

  /** Call once before every `game.step`. */
  decide(game: GameController): TickInput {
    if (!game.isLive) return NO_INPUT;
    const errand = game.rules.errand?.(game);
    if (errand && isATickFrom(game, errand.at)) return errand.input;
    if (!mustChoose(game)) return NO_INPUT;
    if (this.planner?.maze !== game.maze) this.planner = new Planner(game.maze);
    return { direction: this.planner.choose(game, cellAhead(game.maze, game.state.pacman)), action: false };
  }
}
