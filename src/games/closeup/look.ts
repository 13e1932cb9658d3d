import closeupSheet from '../../../assets/sprites/closeup.sprites';
import { isWithin, shortestOffset } from '../../engine/movement.ts';
import type { GameState, Ghost } from '../../engine/state.ts';
import { opposite, STEP_X, STEP_Y } from '../../maze/direction.ts';
import { CELL } from '../../maze/maze.ts';
import {
  type Brush,
  COMMON_SHEET,
  EYES,
  facings,
  isBlinkOn,
  isDeadly,
  type Look,
  showsFrightEnding,
} from '../look.ts';
import { CITY, paintNeon } from './city.ts';
import type { CloseupState } from './rules.ts';
import { GHOSTS } from './table.ts';

const SPRITES = GHOSTS.map((body) => ({
  body,
  off: `${body}.off`,
  glow: `${body}.glow`,
  ring: `${body}.ring`,
  core: `${body}.core`,
}));
const POINTER = facings('pointer');

/** Pacman's headlamp lays pools of light one after another, each wider and fainter than the last. */
const BEAM = ['#fff0a040', '#fff0a02c', '#fff0a01c', '#fff0a00e'];
const POOL_LENGTH = 6;
const POINTER_DISTANCE = 6;
/** A ghost catches Pacman from a whole cell away. It is drawn this fraction closer, so that it seems to touch him. */
const POUNCE = 0.4;

const spritesOf = ({ id }: Ghost): (typeof SPRITES)[number] => SPRITES[id % SPRITES.length]!;

/** Blinks for the whole fright, and white near its end. */
function weakSprite(brush: Brush, state: GameState): string {
  if (showsFrightEnding(brush, state)) return 'weak.fading';
  return isBlinkOn(brush, state.frightTicks) ? 'weak' : 'weak.dim';
}

export const closeupLook: Look<CloseupState> = {
  palette: { floor: '#181834', wall: '#ff4fc3', accent: '#5ef0e0', fright: '#62f58c' },
  sheets: [COMMON_SHEET, closeupSheet],
  effects: { bits: 'neon', shake: 5, sprites: { ghostEaten: 'poof', treatTaken: 'poof' } },
  cellsInView: 11,
  walls: () => CITY,
  paintScenery: (brush, { maze, state }, cells) => paintNeon(brush, maze, state.level, cells),

  drawGhost(brush, { state, maze, rules }, ghost, at) {
    const { body, off, glow } = spritesOf(ghost);
    const { status } = ghost;
    const frame = (state.tick >> 3) + ghost.id;
    if (status === 'weak') return brush.draw(weakSprite(brush, state), frame, at);
    const pounces =
      state.phase === 'dying' && isDeadly(ghost) && isWithin(maze, ghost, state.pacman, rules.touchDistance);
    const dx = pounces ? Math.round(POUNCE * shortestOffset(ghost.x, state.pacman.x, maze.width * CELL)) : 0;
    const dy = pounces ? Math.round(POUNCE * shortestOffset(ghost.y, state.pacman.y, maze.height * CELL)) : 0;
    if (!pounces && (status === 'strong' || status === 'reborn')) brush.draw(glow, 0, at);
    brush.draw(status === 'strong' ? body : off, frame, at, dx, dy);
    brush.draw(EYES[ghost.direction]!, 0, at, dx, dy);
  },

  drawMarker(brush, { state }, ghost, at, direction) {
    const { ring, core } = spritesOf(ghost);
    const dx = STEP_X[opposite(direction)];
    const dy = STEP_Y[opposite(direction)];
    brush.draw(ring, 0, at, dx, dy);
    const weakCore = showsFrightEnding(brush, state) ? 'weak.core.fading' : 'weak.core';
    if (ghost.status === 'weak') brush.draw(weakCore, 0, at, dx, dy);
    else if (isDeadly(ghost)) brush.draw(core, 0, at, dx, dy);
    brush.draw(
      POINTER[direction]!,
      0,
      at,
      STEP_X[direction] * POINTER_DISTANCE,
      STEP_Y[direction] * POINTER_DISTANCE,
    );
  },

  drawOver(brush, { state: { phase, pacman } }, at) {
    if (phase !== 'playing' && phase !== 'ready') return;
    const dx = STEP_X[pacman.direction];
    const dy = STEP_Y[pacman.direction];
    for (let pool = 0; pool < BEAM.length; pool++) {
      const distance = (CELL + POOL_LENGTH) / 2 + pool * POOL_LENGTH;
      const width = dx ? POOL_LENGTH : 8 + 2 * pool;
      const height = dy ? POOL_LENGTH : 8 + 2 * pool;
      const left = at.x + (CELL - width) / 2 + dx * distance;
      brush.fill(BEAM[pool]!, left, at.y + (CELL - height) / 2 + dy * distance, width, height);
    }
  },
};
