import beansSheet from '../../../assets/sprites/beans.sprites';
import { STEP_X, STEP_Y } from '../../maze/direction.ts';
import { COMMON_SHEET, type Look, showsFrightEnding } from '../look.ts';
import { paintGarden } from './garden.ts';
import type { BeansState } from './rules.ts';
import { DYING } from './table.ts';

/** One cycle of a spook's bobbing, or of a seed's swaying, in pixels. */
const SWAY = [0, -1, 0, 1];

export const beansLook: Look<BeansState> = {
  palette: { floor: '#63391f', wall: '#b8e25c', accent: '#b8e25c', fright: '#8fd8ff' },
  sheets: [COMMON_SHEET, beansSheet],
  effects: { bits: 'petals', hasHalo: true, triumph: '#fff0c4', gravity: 1, shake: 2 },
  // The hedges' dark heart. The scenery puts the leaves on it.
  walls: () => ({ clearance: 11, cornerRadius: 4, shades: ['#2c6630'] }),
  paintScenery: paintGarden,

  drawGhost(brush, game, ghost, at) {
    const { status, direction } = ghost;
    const frame = (game.state.tick >> 3) + ghost.id;
    const sway = brush.mayMove ? SWAY[frame % SWAY.length]! : 0;
    if (status === 'strong') {
      brush.draw(game.ghosts.configOf(ghost).kind, frame >> 1, at, 0, sway);
      brush.draw('pupils', 0, at, STEP_X[direction], STEP_Y[direction] + sway);
    } else if (status === 'weak') {
      brush.draw(showsFrightEnding(brush, game.state) ? 'wilted.fading' : 'wilted', 0, at, sway);
    } else if (status === 'dying') {
      brush.draw('spook.dying', Math.floor(ghost.statusTicks / DYING.ticksPerStep), at);
    } else {
      brush.draw(status === 'dead' ? 'seed' : 'egg', 0, at, sway);
    }
  },
};
