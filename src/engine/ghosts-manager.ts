import { UP } from '../maze/direction.ts';
import { CELL, HOME } from '../maze/maze.ts';
import { UNREACHABLE } from '../maze/exit-maps.ts';
import type { GameController } from './game-controller.ts';
import { chooseFirstDirection, steer, stepGhost } from './ghost-walker.ts';
import { doorwayOf, HOUSE_SPEED } from './house-paths.ts';
import { accumulatePixels, cellOf, isAligned, isAt, isWithin } from './movement.ts';
import type { GhostConfig } from './rules.ts';
import type { Ghost, GhostStatus, Point } from './state.ts';
import { distancesHome, respawnPointOf } from './way-home.ts';

/** A reborn ghost stays harmless for as long as Pacman is this close. */
const REBIRTH_CLEARANCE = 2 * CELL;

function setStatus(ghost: Ghost, status: GhostStatus): void {
  ghost.status = status;
  ghost.statusTicks = 0;
}

/** Takes the ghosts through their statuses (strong, weak, dying, dead, reborn) and their meetings with Pacman. */
export class GhostsManager {
  readonly #game: GameController;

  constructor(game: GameController) {
    this.#game = game;
  }

  configOf(ghost: Ghost): GhostConfig {
    return this.#game.level.ghosts[ghost.id]!;
  }

  isInHouse(point: Point): boolean {
    return this.#game.maze.terrain[cellOf(this.#game.maze, point)] === HOME;
  }

  placeAll(): void {
    const { state, level, maze, touchDistance } = this.#game;
    state.ghosts = level.ghosts.map(({ start, strategy, delay = 0 }, id) => ({
      id,
      x: start.x,
      y: start.y,
      direction: UP,
      carry: 0,
      waitTicks: this.isInHouse(start) ? 0 : delay,
      place: this.isInHouse(start) ? 'home' : 'maze',
      status: 'strong',
      statusTicks: 0,
      strategy,
      memo: 0,
    }));
    for (const ghost of state.ghosts) {
      if (ghost.place === 'maze') chooseFirstDirection(this.#game, ghost);
      // Harmless at first, or it would catch Pacman before he could move.
      if (isWithin(maze, ghost, state.pacman, touchDistance)) ghost.status = 'reborn';
    }
  }

  frighten(): void {
    const { state, level } = this.#game;
    state.frightTicks = level.frightTicks;
    state.ghostsEaten = 0;
    if (state.frightTicks === 0) return;
    for (const ghost of state.ghosts) if (ghost.status === 'strong') setStatus(ghost, 'weak');
  }

  update(ghosts: readonly Ghost[] = this.#game.state.ghosts): void {
    const game = this.#game;
    const { state } = game;
    if (state.frightTicks > 0 && --state.frightTicks === 0) this.#endFright();
    // An index loop, because for...of allocates on every tick until it is optimised.
    for (let index = 0; index < ghosts.length && game.isLive; index++) {
      const ghost = ghosts[index]!;
      ghost.statusTicks++;
      if (ghost.place === 'home') this.#releaseIfDue(ghost);
      const pixels = accumulatePixels(ghost, this.speedOf(ghost));
      if (ghost.status === 'reborn') this.#reviveIfDue(ghost);
      else if (ghost.status === 'dying') this.#die(ghost);
      else this.#walk(ghost, pixels);
    }
  }

  meetAll(): void {
    const { ghosts } = this.#game.state;
    for (let id = 0; id < ghosts.length; id++) this.#meet(ghosts[id]!);
  }

  speedOf(ghost: Ghost): number {
    const usual = this.#usualSpeedOf(ghost);
    return this.#game.rules.ghostSpeed?.(this.#game, ghost, usual) ?? usual;
  }

  #usualSpeedOf(ghost: Ghost): number {
    const { rules, level } = this.#game;
    if (ghost.status === 'dead') return rules.walkHome!.speed;
    if (ghost.place !== 'maze') return HOUSE_SPEED;
    return ghost.status === 'weak' ? level.weakSpeed : this.configOf(ghost).speed;
  }

  #endFright(): void {
    for (const ghost of this.#game.state.ghosts) if (ghost.status === 'weak') setStatus(ghost, 'strong');
    this.#game.emit({ type: 'frightEnded' });
  }

  #releaseIfDue(ghost: Ghost): void {
    const game = this.#game;
    if (ghost.status !== 'strong' && ghost.status !== 'weak') return;
    const usual = game.state.phaseTicks >= (this.configOf(ghost).delay ?? 0);
    if (!(game.rules.ghostMayLeave?.(game, ghost, usual) ?? usual)) return;
    if (doorwayOf(game.maze)) ghost.place = 'leaving';
    else this.#respawn(ghost, ghost.status === 'weak' ? 'weak' : 'reborn');
    game.emit({ type: 'ghostReleased', ghost: ghost.id });
    this.#meet(ghost);
  }

  #walk(ghost: Ghost, pixels: number): void {
    for (let left = pixels; left > 0 && ghost.waitTicks === 0; left--) {
      stepGhost(this.#game, ghost);
      if (ghost.status === 'dead' ? this.#arriveHome(ghost) : this.#meet(ghost)) return;
      if (ghost.place === 'maze' && isAligned(ghost)) steer(this.#game, ghost);
    }
  }

  /** If the ghost touches Pacman, it catches him or is eaten. Returns whether either happened. */
  #meet(ghost: Ghost): boolean {
    const game = this.#game;
    if (!isWithin(game.maze, ghost, game.state.pacman, game.touchDistance)) return false;
    if (game.state.phase !== 'playing' || game.rules.ghostMisses?.(game, ghost)) return false;
    if (ghost.status === 'strong') game.catchPacman(ghost);
    else if (ghost.status === 'weak') this.#eat(ghost);
    else return false;
    return true;
  }

  #eat(ghost: Ghost): void {
    const { state, rules } = this.#game;
    const prizes = rules.points.ghosts;
    const points = prizes[Math.min(state.ghostsEaten++, prizes.length - 1)]!;
    const { id, x, y } = ghost;
    state.score += points;
    state.stats.ghosts++;
    state.stats.mostGhosts = Math.max(state.stats.mostGhosts, state.ghostsEaten);
    state.holdTicks = rules.ticks.ghostEaten;
    if (rules.walkHome) setStatus(ghost, 'dying');
    else this.#respawn(ghost, 'reborn');
    this.#game.emit({ type: 'ghostEaten', ghost: id, points, x, y });
  }

  #die(ghost: Ghost): void {
    const game = this.#game;
    if (ghost.statusTicks < game.rules.walkHome!.dyingTicks) return;
    setStatus(ghost, 'dead');
    if (ghost.place !== 'maze' && doorwayOf(game.maze)) ghost.place = 'entering';
    else if (distancesHome(game, ghost)[cellOf(game.maze, ghost)] === UNREACHABLE)
      this.#respawn(ghost, 'reborn');
    else if (!this.#arriveHome(ghost) && ghost.place === 'maze' && isAligned(ghost))
      chooseFirstDirection(game, ghost);
  }

  /** A dead ghost enters the house at the door, and is revived at home. Returns whether it is alive again. */
  #arriveHome(ghost: Ghost): boolean {
    const game = this.#game;
    const doorway = doorwayOf(game.maze);
    if (ghost.place === 'home') this.#revive(ghost);
    else if (doorway && isAt(ghost, doorway.outside)) ghost.place = 'entering';
    else if (!doorway && isAt(ghost, respawnPointOf(game, ghost))) this.#respawn(ghost, 'reborn');
    return ghost.status !== 'dead';
  }

  #respawn(ghost: Ghost, status: GhostStatus): void {
    Object.assign(ghost, respawnPointOf(this.#game, ghost));
    ghost.place = this.isInHouse(ghost) ? 'home' : 'maze';
    setStatus(ghost, status);
    if (ghost.place === 'maze') chooseFirstDirection(this.#game, ghost);
  }

  #reviveIfDue(ghost: Ghost): void {
    const game = this.#game;
    if (ghost.statusTicks < game.rules.ticks.reborn) return;
    if (!isWithin(game.maze, ghost, game.state.pacman, REBIRTH_CLEARANCE)) this.#revive(ghost);
  }

  #revive(ghost: Ghost): void {
    setStatus(ghost, 'strong');
    this.#game.emit({ type: 'ghostRevived', ghost: ghost.id });
  }
}
