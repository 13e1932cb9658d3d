import sheet from '../../../assets/sprites/arcade.sprites';
import { STEP_X, STEP_Y } from '../../maze/direction.ts';
import { BOARD } from '../board/board.ts';
import { isBlinkOn, type Look } from '../look.ts';
import { elroyOf } from './elroy.ts';
import { drawIntermission } from './intermissions.ts';
import type { ArcadeState } from './own-state.ts';
import { levelRow } from './table.ts';

const BLACK = '#000000';

/** A tube and its glow. Each level takes the next. */
const NEON = [
  ['#44ee66', '#114422'],
  ['#aa66ff', '#331166'],
  ['#22eeff', '#114455'],
  ['#ff9922', '#552211'],
  ['#ff77dd', '#551144'],
] as const;

/** One on and off cycle of `isBlinkOn`. */
const FLASH_TICKS = 30;
/** In the big blocks above the board's tunnel. */
const PRIZE_WINDOWS = [
  { x: 38, y: 176 },
  { x: 394, y: 176 },
];

export const arcadeLook: Look<ArcadeState> = {
  palette: { floor: BLACK, wall: '#44ee66', accent: '#44ee66', fright: '#7799ff' },
  sheets: [sheet],
  effects: { bits: 'pixels', triumph: '#fff', shake: 3, sprites: { ghostEaten: 'zap', treatTaken: 'zap' } },
  symbolScale: 2,

  walls(level) {
    const [tube, glow] = NEON[(level - 1) % NEON.length]!;
    return { clearance: 11, cornerRadius: 6, shades: [glow, tube, glow, glow, tube, BLACK] };
  },

  paintScenery(brush, { maze, state }) {
    if (maze !== BOARD) return;
    for (const at of PRIZE_WINDOWS) {
      brush.draw(levelRow(state.level).fruit, 0, at, 0, 0, 2);
      // A coin slot, below the tunnel.
      brush.fill('#551111', at.x - 10, 258, 36, 44);
      brush.fill('#ff3344', at.x + 2, 264, 12, 32);
      brush.fill(BLACK, at.x + 6, 268, 4, 24);
    }
  },

  drawGhost(brush, game, ghost, at) {
    const { tick, frightTicks, level } = game.state;
    const { status, direction } = ghost;
    const { kind } = game.ghosts.configOf(ghost);
    const elroyStage = kind === 'red' && status === 'strong' ? elroyOf(game) : 0;
    // Elroy bobs faster.
    const bob = brush.mayMove ? ((tick >> (3 - elroyStage)) + ghost.id) & 1 : 0;
    if (status === 'weak') {
      const isFading = frightTicks < levelRow(level).flashes * FLASH_TICKS && isBlinkOn(brush, frightTicks);
      return brush.draw(isFading ? 'fading' : 'weak', 0, at, bob);
    }
    if (status !== 'strong') return brush.draw('eyes', 0, at, 0, 0, 2);
    brush.draw(elroyStage > 1 ? 'red.hot' : kind, 0, at, 0, 0 - bob);
    brush.draw(elroyStage ? 'eyes.angry' : 'eyes', 0, at, 2 * STEP_X[direction], 2 * STEP_Y[direction] - bob);
  },

  drawOver: drawIntermission,
};
