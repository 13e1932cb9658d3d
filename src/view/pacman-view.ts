import type { GameController } from '../engine/game-controller.ts';
import { PIXEL_PER_TICK } from '../engine/movement.ts';
import { type GameState, type Point, seconds } from '../engine/state.ts';
import { type Brush, facings } from '../games/look.ts';
import { NO_DIRECTION, STEP_X, STEP_Y } from '../maze/direction.ts';

const PACMAN = facings('pacman');
const TURN_ARROW = facings('turn');
const ARROW_DISTANCE = 11;

/** A death begins with everyone standing still, so that the player sees what happened. */
export const DEATH_FREEZE_TICKS = seconds(0.45);
const AFTER_DEATH_TICKS = seconds(0.3);

export function drawPacman(brush: Brush, { state, rules, level }: GameController, at: Point): void {
  const { phase, phaseTicks, pacman } = state;
  if (phase === 'over') return;
  if (phase === 'cleared' || phase === 'won') return brush.draw('pacman.happy', phaseTicks >> 4, at);
  if (phase === 'dying' && phaseTicks >= DEATH_FREEZE_TICKS) {
    const progress =
      (phaseTicks - DEATH_FREEZE_TICKS) / (rules.ticks.dying - DEATH_FREEZE_TICKS - AFTER_DEATH_TICKS);
    if (progress < 1) brush.drawProgress('pacman.dying', progress, at);
    return;
  }
  // His mouth keeps the same pace in every game, and stops when he does.
  const ticksWalked = Math.floor((pacman.pixelsWalked * PIXEL_PER_TICK) / level.pacmanSpeed);
  brush.draw(PACMAN[pacman.direction]!, 1 + (ticksWalked >> 2), at);
}

/** An arrow beside Pacman, for the turn that he is waiting to take. */
export function drawTurn(brush: Brush, { phase, pacman }: GameState, at: Point, scale = 1): void {
  const turn = pacman.nextTurn === NO_DIRECTION ? pacman.turn : pacman.nextTurn;
  if (turn === NO_DIRECTION || (phase !== 'playing' && phase !== 'ready')) return;
  const distance = ARROW_DISTANCE * scale;
  brush.draw(TURN_ARROW[turn]!, 0, at, STEP_X[turn] * distance, STEP_Y[turn] * distance, scale);
}
