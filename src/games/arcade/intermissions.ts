// Three silent cutscenes. Positions are in board pixels from the middle, and times in percent of a scene.
import { clamp } from '../../maze/clamp.ts';
import { CELL } from '../../maze/maze.ts';
import { BOARD } from '../board/board.ts';
import { CutsceneCanvas } from '../board/cutscene-canvas.ts';
import { HUNTERS } from '../board/hunters.ts';
import type { Brush } from '../look.ts';
import type { ArcadeGame } from './own-state.ts';
import { BANNER_TICKS, INTERMISSION_TICKS, intermissionAfter } from './table.ts';

const WHITE = '#ffffff';
const canvas = new CutsceneCanvas((BOARD.height * CELL) / 2, 0.5);
/** The time of the frame being drawn. It is shared so that a frame needs no closures. */
let time: number;

/** From 0 before `start` to 1 after `end`. */
const progress = (start: number, end: number): number => clamp((time - start) / (end - start), 0, 1);

function drawActor(sprite: string, x: number, y = 0, frame = 0): void {
  canvas.sprite(sprite, frame, x, y, 3);
}

/** Prong gives chase until his lead runs out, and snaps back. Pacman takes the coin that is knocked out of him. */
function shortLead(): void {
  const x = 280 * progress(0, 35) - 190 * progress(58, 63) - 270;
  const strain = time > 35 && time < 58 ? 4 * (time & 1) : 0;
  canvas.fill(WHITE, -224, 12, x + 224, 6);
  canvas.fill(WHITE, -224, -90, 8, 126);
  if (time < 63) {
    drawActor('red', x + strain);
    drawActor(time < 35 ? 'eyes' : 'eyes.angry', x + strain + 6);
  } else {
    drawActor('weak', -180);
    drawActor('yummy', -180 + 110 * progress(63, 78), 12 - 560 * progress(63, 78) * (1 - progress(63, 78)));
  }
  if (time < 38) drawActor('pacman.right', 290 * progress(0, 38) - 170, 0, time & 3);
  else if (time < 75 || time > 90) drawActor('pacman.happy', time < 75 ? 120 : -70);
  else drawActor('pacman.left', 120 - 190 * progress(75, 90), 0, time & 3);
}

/** The ghosts creep up in the dark, until Dim has a bright idea. */
function brightIdea(): void {
  const isLit = time > 45 && time < 88;
  const x = 310 * progress(0, 38) - 260;
  if (isLit) canvas.fill('#552211', -224, -120, 448, 156);
  for (let index = 0; index < HUNTERS.length; index++) {
    const isDim = index === 3;
    const isGlaring = time > 68 && !isDim;
    if (isLit) drawActor(isDim ? 'orange.lit' : HUNTERS[index]!, x - 76 * index);
    drawActor(isGlaring ? 'eyes.angry' : 'eyes', x - 76 * index + (isGlaring ? -6 : 6));
  }
  drawActor(time > 50 && time < 60 ? 'pacman.dying' : 'pacman.right', 160 + 120 * progress(60, 65));
}

/** Joy steers a claw at Pacman, and wins herself. */
function clawMachine(): void {
  const x = 100 * progress(0, 20) - 200 * progress(38, 48);
  const lift = 340 * progress(72, 95);
  const y = 70 * progress(20, 30) - 70 * progress(32, 38) + 170 * progress(55, 62) - 170 - lift;
  drawActor(time < 62 ? 'pink' : 'weak', -100, -lift);
  if (time < 62) drawActor('eyes', -100 + (time < 48 ? 6 : 0), time < 48 ? 0 : -6);
  drawActor(time < 62 ? 'pacman.left' : 'pacman.happy', 100);
  canvas.fill(WHITE, x - 3, y - 400, 6, 360);
  canvas.fill(WHITE, x - 42, y - 42, 84, 6);
  canvas.fill(WHITE, x - 42, y - 42, 6, 48);
  canvas.fill(WHITE, x + 36, y - 42, 6, 48);
}

const SCENES = [undefined, shortLead, brightIdea, clawMachine];

export function drawIntermission(brush: Brush, { maze, state }: ArcadeGame): void {
  const scene = intermissionAfter(state.level);
  const drawScene = SCENES[scene];
  if (!drawScene || state.phase !== 'cleared' || state.phaseTicks < BANNER_TICKS) return;
  time = (100 * (state.phaseTicks - BANNER_TICKS)) / INTERMISSION_TICKS;
  // With reduced motion, a scene is five still pictures.
  if (!brush.mayMove) time += 14 - (time % 20);
  canvas.begin(brush, maze, '#000000');
  canvas.fill('#44ee66', -224, 36, 448, 3);
  canvas.fill('#44ee66', -224, 45, 448, 3);
  // A marquee of bulbs, above and below.
  for (let x = -208; x < 224; x += 32) {
    const colour = x & 32 ? '#ffee22' : '#ff3344';
    canvas.fill(colour, x - 4, -220, 9, 9);
    canvas.fill(colour, x - 4, 211, 9, 9);
  }
  canvas.sprite('digits', scene, 0, 130, 8);
  drawScene();
}
