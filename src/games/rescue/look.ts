import rescueSheet from '../../../assets/sprites/rescue.sprites';
import { doorwayOf } from '../../engine/house-paths.ts';
import type { Point } from '../../engine/state.ts';
import { STEP_X, STEP_Y } from '../../maze/direction.ts';
import { houseOf } from '../../maze/house.ts';
import { CELL, type Maze } from '../../maze/maze.ts';
import { oncePerMaze } from '../../maze/once-per-maze.ts';
import { BOARD } from '../board/board.ts';
import { type Brush, COMMON_SHEET, EYES, type Look, showsFrightEnding } from '../look.ts';
import { drawBuilding } from './building.ts';
import { isCaptiveSeen, isEyes } from './captive.ts';
import { CREAM, SKY, STOREYS, WHITE } from './colours.ts';
import type { RescueGame, RescueState } from './own-state.ts';
import { BANNER_TICKS, TOP_FLOOR } from './table.ts';

const shadesOf = (level: number): (typeof STOREYS)[number] => STOREYS[Math.min(level, TOP_FLOOR) - 1]!;

/** Shut and open: across a door at the top or bottom of the house, then one at its side. */
const GATES = [
  ['gate', 'gate.open'],
  ['gate.side', 'gate.side.open'],
];

const gateOf = oncePerMaze((maze: Maze): Point | undefined => {
  const house = houseOf(maze);
  if (!house) return undefined;
  const { x, y } = doorwayOf(maze)!.outside;
  return { x: x - CELL * STEP_X[house.outwards], y: y - CELL * STEP_Y[house.outwards] };
});

/** In the four big blocks beside the board's tunnel. */
function paintWindows(brush: Brush, outline: string): void {
  for (const left of [14, 52, 368, 406]) {
    for (const top of [162, 258]) {
      brush.fill(outline, left, top, 28, 44);
      brush.fill(WHITE, left + 2, top + 2, 24, 40);
      for (let pane = 0; pane < 4; pane++)
        brush.fill(SKY, left + 4 + 11 * (pane & 1), top + 4 + 19 * (pane >> 1), 9, 17);
    }
  }
}

/** Drawn over the ghosts, so that those in the chamber cannot hide her. */
function drawCaptiveAndLock(brush: Brush, game: RescueGame, gate: Point): void {
  const { own, tick } = game.state;
  if (isCaptiveSeen(game)) {
    const { inside } = doorwayOf(game.maze)!;
    brush.draw(own.isGateOpen ? 'captive.happy' : 'captive', tick >> 4, inside, 0, 8);
    brush.draw(own.isGateOpen ? 'heart' : 'help', 0, inside, 26, brush.mayMove ? (tick >> 5) & 1 : 0);
  }
  // Without the key, the lock rattles after a press. With the key, it shows until the gate opens.
  if (!own.isGateOpen && (own.lockTicks > 0 || own.keys > 0))
    brush.draw('lock', 0, gate, brush.mayMove && own.lockTicks & 4 ? 2 : 0, 4, 2);
}

export const rescueLook: Look<RescueState> = {
  palette: { floor: CREAM, wall: STOREYS[1][0], accent: '#ff9ccb', fright: '#7d92ff' },
  sheets: [COMMON_SHEET, rescueSheet],
  effects: {
    bits: 'hearts',
    hasHalo: true,
    gravity: -1,
    shake: 3,
    sprites: { treatTaken: 'sparkle', gateOpened: 'sparkle' },
  },
  symbolScale: 2,
  drawsDoor: true,

  walls(level) {
    const [outline, shine, fill] = shadesOf(level);
    return { clearance: 13, cornerRadius: 6, shades: [outline, outline, shine, shine, fill] };
  },

  paintScenery(brush, { maze, state }) {
    if (maze === BOARD) paintWindows(brush, shadesOf(state.level)[0]);
  },

  drawUnder(brush, game) {
    const { treat, tick, own } = game.state;
    const gate = gateOf(game.maze);
    if (gate)
      brush.draw(GATES[Math.abs(STEP_X[houseOf(game.maze)!.outwards])]![Number(own.isGateOpen)]!, 0, gate);
    // The key may be anywhere, so it has to catch the eye.
    if (treat?.kind !== 'key') return;
    for (let spark = 0; spark < 3; spark++) {
      const angle = (brush.mayMove ? tick / 24 : 0) + (spark * 2 * Math.PI) / 3;
      brush.draw('sparkle', 1, treat, 20 * Math.cos(angle), 20 * Math.sin(angle));
    }
  },

  drawGhost(brush, { state, ghosts }, ghost, at) {
    const frame = (state.tick >> 3) + ghost.id;
    if (ghost.status === 'weak')
      return brush.draw(showsFrightEnding(brush, state) ? 'fading' : 'weak', frame, at);
    if (!isEyes(ghost) && ghost.status !== 'reborn') brush.draw(ghosts.configOf(ghost).kind, frame, at);
    brush.draw(EYES[ghost.direction]!, 0, at);
  },

  drawOver(brush, game, pacmanAt) {
    const { phase, phaseTicks, own, pacman, tick } = game.state;
    if (phase === 'won' || (phase === 'cleared' && phaseTicks >= BANNER_TICKS))
      return drawBuilding(brush, game);
    const gate = gateOf(game.maze);
    if (gate) drawCaptiveAndLock(brush, game, gate);
    if (phase !== 'playing') return;
    // One sparkle says that a pass is ready, and a trail of them that it is in use.
    const sparks = own.glidePixels > 0 ? 3 : Number(own.armedTicks > 0 && own.passes > 0);
    for (let spark = 1; spark <= sparks; spark++) {
      const behind = -6 - 10 * spark;
      brush.draw(
        'sparkle',
        brush.mayFlash ? (tick >> 3) + spark : 1,
        pacmanAt,
        behind * STEP_X[pacman.direction],
        behind * STEP_Y[pacman.direction],
      );
    }
  },
};
