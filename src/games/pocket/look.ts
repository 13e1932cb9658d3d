import pacmanSheet from '../../../assets/sprites/pacman.sprites';
import pocketSheet from '../../../assets/sprites/pocket.sprites';
import { type Ghost, type Point, seconds } from '../../engine/state.ts';
import { type Brush, COMMON_SHEET, EYES, isBlinkOn, type Look, showsFrightEnding } from '../look.ts';
import { isGlowing } from './bursts.ts';
import { isCharging } from './charger.ts';
import type { PocketGame, PocketState } from './own-state.ts';

/** Outline, bevel and fill for each of the six mazes. Red and purple are left to ghosts and yummies. */
const WALL_SHADES = [
  ['#5cc8ff', '#2a55c9', '#1a2f8a'],
  ['#6df0c2', '#168f7c', '#0e5550'],
  ['#ffc46b', '#b0621f', '#66361a'],
  ['#b5e86a', '#4c9631', '#275624'],
  ['#d4dcf5', '#6876ab', '#394270'],
  ['#ffe9a8', '#2a7f9c', '#123a52'],
];

const THAW_WARNING_TICKS = seconds(1);

function drawStrongGhost(brush: Brush, game: PocketGame, ghost: Ghost, at: Point): void {
  const frame = (game.state.tick >> 3) + ghost.id;
  const { kind } = game.ghosts.configOf(ghost);
  if (kind !== 'charger') {
    brush.draw(isGlowing(game, ghost) ? 'burster.dashing' : kind, frame, at);
  } else if (isCharging(ghost) && ghost.waitTicks > 0) {
    brush.draw('charger.warning', Number(isBlinkOn(brush, ghost.waitTicks)), at);
    brush.draw('alert', 0, at, 0, at.y > 0 ? -12 : 12);
    return;
  } else {
    brush.draw(isCharging(ghost) ? 'charger.charging' : 'charger', frame, at);
  }
  brush.draw(EYES[ghost.direction]!, 0, at);
}

export const pocketLook: Look<PocketState> = {
  palette: { floor: '#0b0d1f', wall: '#5cc8ff', accent: '#ffd23f', fright: '#b878ff' },
  sheets: [COMMON_SHEET, pacmanSheet, pocketSheet],
  effects: { bits: 'stars', shake: 4, sprites: { ghostEaten: 'poof' } },
  walls: (level) => ({
    clearance: 7,
    cornerRadius: 4,
    shades: WALL_SHADES[(level - 1) % WALL_SHADES.length]!,
  }),

  isDashing: (game, ghost) => isGlowing(game, ghost) || isCharging(ghost),

  drawGhost(brush, game, ghost, at) {
    const { state } = game;
    const { frozenTicks } = state.own;
    const isThawing = frozenTicks < THAW_WARNING_TICKS && isBlinkOn(brush, frozenTicks);
    if (ghost.status === 'reborn') {
      brush.drawProgress('ghost.reborn', ghost.statusTicks / game.rules.ticks.reborn, at);
    } else if (ghost.status === 'weak') {
      brush.draw(showsFrightEnding(brush, state) ? 'ghost.fading' : 'ghost.weak', state.tick >> 3, at);
    } else if (frozenTicks > 0 && !isThawing) {
      brush.draw('ghost.frozen', 0, at);
    } else {
      drawStrongGhost(brush, game, ghost, at);
    }
  },
};
