import { bit, type Directions, opposite, UP } from '../maze/direction.ts';
import { CELL } from '../maze/maze.ts';
import type { GameController } from './game-controller.ts';
import { cellOf, isSquare, isWithin, spendTick, stepPixel } from './movement.ts';
import type { GhostPlan } from './rules.ts';
import type { Ghost, GhostStatus } from './state.ts';
import { wander } from './strategies.ts';

/** A reborn ghost stays harmless for as long as Pacman is this close. */
const REBIRTH_CLEARANCE = 2 * CELL;

function become(ghost: Ghost, status: GhostStatus): void {
  ghost.status = status;
  ghost.action = 0;
}

/** Moves the ghosts, takes them through their statuses and settles their meetings with Pacman. */
export class GhostsManager {
  private readonly game: GameController;

  constructor(game: GameController) {
    this.game = game;
  }

  planOf(ghost: Ghost): GhostPlan {
    return this.game.level.ghosts[ghost.id]!;
  }

  placeAll(): void {
    const { state, level } = this.game;
    state.ghosts = level.ghosts.map(({ start: { x, y }, strategy, delay: rest = 0 }, id) => ({
      id,
      x,
      y,
      direction: UP,
      carry: 0,
      rest,
      status: 'strong',
      action: 0,
      strategy,
      memo: 0,
    }));
    for (const ghost of state.ghosts) this.setOff(ghost);
  }

  frighten(): void {
    const { state, level } = this.game;
    state.frightTicks = level.frightTicks;
    state.ghostsEaten = 0;
    if (state.frightTicks === 0) return;
    for (const ghost of state.ghosts) if (ghost.status === 'strong') become(ghost, 'weak');
  }

  update(): void {
    const { game } = this;
    const { state } = game;
    if (state.frightTicks > 0 && --state.frightTicks === 0) this.endFright();
    for (const ghost of state.ghosts) {
      if (!game.isLive) return;
      ghost.action++;
      const pixels = spendTick(ghost, this.speedOf(ghost));
      if (ghost.status === 'reborn') this.awaken(ghost);
      else this.walk(ghost, pixels);
    }
  }

  meetAll(): void {
    for (const ghost of this.game.state.ghosts) this.meet(ghost);
  }

  speedOf(ghost: Ghost): number {
    const { game } = this;
    const usual = ghost.status === 'weak' ? game.level.weakSpeed : this.planOf(ghost).speed;
    return game.rules.ghostSpeed?.(game, ghost, usual) ?? usual;
  }

  private endFright(): void {
    for (const ghost of this.game.state.ghosts) if (ghost.status === 'weak') become(ghost, 'strong');
    this.game.emit({ type: 'frightEnded' });
  }

  private walk(ghost: Ghost, pixels: number): void {
    const { game } = this;
    for (let left = pixels; left > 0 && ghost.rest === 0; left--) {
      if (isSquare(ghost) && this.exitsOf(ghost) === 0) return;
      stepPixel(game.maze, ghost);
      if (this.meet(ghost)) return;
      if (!isSquare(ghost)) continue;
      const exits = this.exitsOf(ghost);
      this.steer(ghost, exits & ~bit(opposite(ghost.direction)) || exits);
    }
  }

  private exitsOf(ghost: Ghost): Directions {
    return this.game.routes.ghosts[cellOf(this.game.maze, ghost)]!;
  }

  /** From a standstill, no exit is the way back. */
  private setOff(ghost: Ghost): void {
    const exits = this.exitsOf(ghost);
    if (exits !== 0) ghost.direction = wander(this.game, ghost, exits);
  }

  private steer(ghost: Ghost, exits: Directions): void {
    const strategy = ghost.status === 'weak' ? wander : this.game.rules.strategies[ghost.strategy]!;
    ghost.direction = strategy(this.game, ghost, exits);
  }

  /** Settles a meeting, if there is one, and says whether there was. */
  private meet(ghost: Ghost): boolean {
    const { game } = this;
    if (!isWithin(game.maze, ghost, game.state.pacman, game.rules.reach)) return false;
    if (game.state.phase !== 'playing') return false;
    if (ghost.status === 'strong') game.catchPacman(ghost);
    else if (ghost.status === 'weak') this.eat(ghost);
    else return false;
    return true;
  }

  private eat(ghost: Ghost): void {
    const { state, rules } = this.game;
    const prizes = rules.points.ghosts;
    const points = prizes[Math.min(state.ghostsEaten++, prizes.length - 1)]!;
    const { id, x, y } = ghost;
    state.score += points;
    state.holdTicks = rules.ticks.ghostEaten;
    Object.assign(ghost, this.planOf(ghost).start);
    become(ghost, 'reborn');
    this.setOff(ghost);
    this.game.emit({ type: 'ghostEaten', ghost: id, points, x, y });
  }

  private awaken(ghost: Ghost): void {
    const { game } = this;
    if (ghost.action < game.rules.ticks.reborn) return;
    if (isWithin(game.maze, ghost, game.state.pacman, REBIRTH_CLEARANCE)) return;
    become(ghost, 'strong');
    game.emit({ type: 'ghostRevived', ghost: ghost.id });
  }
}
