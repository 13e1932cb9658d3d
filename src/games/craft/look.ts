import craftSheet from '../../../assets/sprites/craft.sprites';
import { type Point, seconds } from '../../engine/state.ts';
import { STEP_X, STEP_Y } from '../../maze/direction.ts';
import { type Brush, COMMON_SHEET, type Look, showsFrightEnding } from '../look.ts';
import { carveRock, FLOOR, ROCK } from './rock.ts';
import { type CraftState, NOBODY } from './rules.ts';

const BLAST = { ticks: seconds(0.8), frames: 4, scale: 5, shards: 9, shardPixels: 64 } as const;
const AURA = { sparks: 4, radius: 17, ticksPerRadian: 12 } as const;

function drawRing(
  brush: Brush,
  sprite: string,
  at: Point,
  count: number,
  radius: number,
  startAngle: number,
): void {
  for (let index = 0; index < count; index++) {
    const angle = startAngle + (2 * Math.PI * index) / count;
    brush.draw(sprite, index, at, Math.round(radius * Math.cos(angle)), Math.round(radius * Math.sin(angle)));
  }
}

/** A fireball five cells wide and flying rock, drawn around the explosion cue's own effect. */
function drawBlast(brush: Brush, at: Point, progress: number): void {
  if (brush.mayFlash) brush.draw('blast', Math.floor(progress * BLAST.frames), at, 0, 0, BLAST.scale);
  drawRing(brush, 'shard', at, BLAST.shards, Math.sqrt(progress) * BLAST.shardPixels, 0);
}

export const craftLook: Look<CraftState> = {
  palette: { floor: FLOOR, wall: '#a7afc2', accent: '#ff7a70', fright: '#5ff0f0' },
  sheets: [COMMON_SHEET, craftSheet],
  effects: { bits: 'chips', gravity: 3, shake: 7, sprites: { ghostEaten: 'crumble', explosion: 'blast' } },
  symbolScale: 2,
  freezesOnDeath: true,
  walls: () => ROCK,
  paintScenery: carveRock,

  drawGhost(brush, game, mob, at) {
    const { state } = game;
    const frame = state.phase === 'playing' ? (state.tick >> 3) + mob.id : 0;
    if (mob.id === state.own.exploded) return;
    if (mob.status === 'reborn') return brush.draw('rubble', 0, at);
    if (mob.status === 'weak')
      return brush.draw(showsFrightEnding(brush, state) ? 'mob.fading' : 'mob.weak', frame, at);
    brush.draw(game.ghosts.configOf(mob).kind, frame, at);
    brush.draw('pupils', 0, at, STEP_X[mob.direction], STEP_Y[mob.direction]);
  },

  drawOver(brush, { state }, minerAt) {
    const { phase, phaseTicks, own } = state;
    if (own.exploded !== NOBODY && phase === 'dying' && phaseTicks < BLAST.ticks)
      drawBlast(brush, state.ghosts[own.exploded]!, phaseTicks / BLAST.ticks);
    if (state.frightTicks === 0 || phase !== 'playing') return;
    brush.draw(showsFrightEnding(brush, state) ? 'aura.fading' : 'aura', 0, minerAt, 0, 0, 2);
    drawRing(
      brush,
      'spark',
      minerAt,
      AURA.sparks,
      AURA.radius,
      brush.mayMove ? state.tick / AURA.ticksPerRadian : 0,
    );
  },
};
