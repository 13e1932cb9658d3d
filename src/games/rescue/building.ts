// The cutscene between floors: Pacman climbs the building, and in the end joins Ms. Pacman on its roof.
import { clamp } from '../../maze/clamp.ts';
import { CutsceneCanvas } from '../board/cutscene-canvas.ts';
import { HUNTERS } from '../board/hunters.ts';
import type { Brush } from '../look.ts';
import { CREAM, PLUM, SKY, STOREYS, WHITE } from './colours.ts';
import type { RescueGame } from './own-state.ts';
import { BANNER_TICKS, CUTSCENE_TICKS, TOP_FLOOR } from './table.ts';

// In pixels of the board, down from its top and across from its middle.
const GROUND = 464;
const STOREY = 72;
const ROOF = GROUND - TOP_FLOOR * STOREY;
const WINDOW_PITCH = 76;
const LADDER = -114;

const canvas = new CutsceneCanvas(0, 1);

/** A rectangle, by the middle of its top edge. */
function fillBox(colour: string, x: number, top: number, width: number, height: number): void {
  canvas.fill(colour, x - width / 2, top, width, height);
}

function fillOutlinedBox(colour: string, x: number, top: number, width: number, height: number): void {
  fillBox(PLUM, x, top - 2, width + 4, height + 4);
  fillBox(colour, x, top, width, height);
}

const middleOf = (floor: number): number => GROUND - (floor - 0.5) * STOREY;

function drawCloud(x: number, y: number): void {
  fillBox(WHITE, x, y, 64, 14);
  fillBox(WHITE, x - 2, y - 8, 44, 8);
  fillBox(WHITE, x - 6, y - 14, 22, 6);
}

/** Ghosts look out of the floors that they still hold, and hearts shine in the others. */
function drawStorey(floor: number, cleared: number, frame: number): void {
  const y = middleOf(floor);
  const shades = STOREYS[floor - 1]!;
  fillOutlinedBox(shades[2], 0, y - STOREY / 2, 300, STOREY);
  fillBox(shades[1], 0, y - STOREY / 2, 300, 4);
  for (let window = 0; window < 3; window++) {
    const x = window * WINDOW_PITCH - 44;
    fillOutlinedBox(floor > cleared ? shades[0] : CREAM, x, y - 26, 56, 52);
    if (floor <= cleared) {
      canvas.sprite('heart', 0, x, y);
    } else if (floor === TOP_FLOOR && window === 1) {
      canvas.sprite('captive', frame, x, y + 2);
    } else if (floor === TOP_FLOOR || window === floor % 3) {
      canvas.sprite(HUNTERS[(floor + window) % HUNTERS.length]!, frame, x, y + 2);
      canvas.sprite(floor === TOP_FLOOR ? 'eyes.down' : 'eyes.left', 0, x, y + 2);
    }
    fillOutlinedBox(WHITE, x, y + 26, 64, 2);
  }
}

function drawLadder(): void {
  for (let y = ROOF + 8; y < GROUND; y += 18) fillOutlinedBox(WHITE, LADDER, y, 28, 2);
  fillOutlinedBox(WHITE, LADDER - 16, ROOF - 4, 4, GROUND - ROOF + 4);
  fillOutlinedBox(WHITE, LADDER + 16, ROOF - 4, 4, GROUND - ROOF + 4);
}

export function drawBuilding(brush: Brush, { maze, state }: RescueGame): void {
  const { level, phase, phaseTicks } = state;
  const ticks = phase === 'won' ? CUTSCENE_TICKS : phaseTicks - BANNER_TICKS;
  const frame = brush.mayMove ? ticks >> 4 : 0;
  // Pacman moves during the middle two thirds of the cutscene.
  const progress = clamp((1.5 * ticks) / CUTSCENE_TICKS - 0.25, 0, 1);
  canvas.begin(brush, maze, SKY);
  drawCloud(frame - 188, 70);
  drawCloud(frame + 170, 40);
  drawCloud(frame + 176, 250);
  for (let floor = 1; floor <= TOP_FLOOR; floor++) drawStorey(floor, level, frame);
  fillOutlinedBox(WHITE, 0, ROOF - 10, 324, 8);
  drawLadder();
  fillOutlinedBox('#8fd14f', 0, GROUND, 9999, 32);
  if (level < TOP_FLOOR) {
    canvas.sprite('help', 0, 44, ROOF - 6 - 2 * (frame & 1));
    const y = middleOf(level) - Math.round(progress * STOREY);
    canvas.sprite(progress < 1 ? 'pacman.up' : 'pacman.right', progress % 1 ? ticks >> 2 : 1, LADDER, y);
    return;
  }
  const apart = 26 + Math.round(90 * (1 - progress));
  canvas.sprite(
    progress < 1 ? 'pacman.right' : 'pacman.happy',
    progress < 1 ? ticks >> 2 : frame,
    -apart,
    ROOF - 36,
  );
  canvas.sprite('captive.happy', frame, apart, ROOF - 36);
  if (progress === 1) canvas.sprite('heart', 0, 0, ROOF - 74 - 2 * (frame & 1));
}
