import mine from '../../../assets/mazes/craft.maze';
import type { GameController } from '../../engine/game-controller.ts';
import type { Rules } from '../../engine/rules.ts';
import type { Ghost } from '../../engine/state.ts';
import { ambush, wander } from '../../engine/strategies.ts';
import { DOT } from '../../maze/maze.ts';
import { craftLevel, LIVES, POINTS, SKELETON_LEAD_CELLS, TICKS } from './table.ts';

export const NOBODY = -1;

export type CraftState = {
  /** The id of the creeper that has blown up in this life. */
  exploded: number;
};

export type CraftGame = GameController<CraftState>;

function explodeIfCreeper(game: CraftGame, mob: Ghost): void {
  if (game.ghosts.configOf(mob).kind !== 'creeper') return;
  game.state.own.exploded = mob.id;
  game.cue('explosion', mob);
}

export const craftRules: Rules<CraftState> = {
  lives: LIVES,
  lastLevel: 1,
  mustEat: DOT,
  points: POINTS,
  touchDistance: 11,
  ticks: TICKS,
  strategies: { chase: ambush(0), ambush: ambush(SKELETON_LEAD_CELLS), wander },
  own: { exploded: NOBODY },
  maze: () => mine,
  level: craftLevel,

  onEvent(game, event) {
    const { ghosts, own, frightTicks } = game.state;
    if (event.type === 'actorsPlaced') own.exploded = NOBODY;
    else if (event.type === 'pacmanCaught') explodeIfCreeper(game, ghosts[event.ghost]!);
    // The player is still invincible, so a mob that is revived during it can be caught again.
    else if (event.type === 'ghostRevived' && frightTicks > 0) ghosts[event.ghost]!.status = 'weak';
  },
};
