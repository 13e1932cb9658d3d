import { type Direction, has, NO_DIRECTION, opposite } from '../maze/direction.ts';
import { FOOD, YUMMY } from '../maze/maze.ts';
import type { GameController } from './game-controller.ts';
import {
  accumulatePixels,
  alongCorridor,
  cellAhead,
  cellOf,
  isAligned,
  offCentre,
  stepPixel,
} from './movement.ts';
import type { Pacman, Point } from './state.ts';

/** Food is eaten this many pixels from Pacman's centre, when it is inside his mouth. */
const EAT_DISTANCE = 4;

export function createPacman(start: Point): Pacman {
  const { x, y } = start;
  return {
    x,
    y,
    direction: alongCorridor(start),
    carry: 0,
    waitTicks: 0,
    turn: NO_DIRECTION,
    nextTurn: NO_DIRECTION,
    pixelsWalked: 0,
  };
}

/** Turns and moves Pacman, and eats the food that he reaches. */
export class PacmanManager {
  readonly #game: GameController;

  constructor(game: GameController) {
    this.#game = game;
  }

  /** Remembers a direction. It replaces the one that is waiting, unless that one is about to be taken. */
  request(direction: Direction): void {
    const { pacman } = this.#game.state;
    if (this.#leadsInto(direction)) {
      pacman.nextTurn = direction;
    } else {
      pacman.turn = direction;
      pacman.nextTurn = NO_DIRECTION;
    }
  }

  /** Whether the waiting turn is open at the next cell and `direction` would follow it round a corner. */
  #leadsInto(direction: Direction): boolean {
    const { state, maze, exitMaps } = this.#game;
    const { turn } = state.pacman;
    if (state.phase !== 'playing' || turn === NO_DIRECTION) return false;
    if (direction === turn || direction === opposite(turn)) return false;
    return has(exitMaps.pacman[cellAhead(maze, state.pacman)]!, turn);
  }

  update(): void {
    const game = this.#game;
    const { pacman } = game.state;
    this.#takeTurn();
    const speed = game.rules.pacmanSpeed?.(game) ?? game.level.pacmanSpeed;
    for (let pixels = accumulatePixels(pacman, speed); pixels > 0 && game.isLive; pixels--) {
      if (!this.canGo(pacman.direction)) return;
      stepPixel(game.maze, pacman);
      pacman.pixelsWalked++;
      game.rules.onPacmanStep?.(game);
      this.#eat();
      game.treats.collect();
      game.ghosts.meetAll();
      this.#takeTurn();
    }
  }

  canGo(direction: Direction): boolean {
    const usual = this.#isCorridorOpen(direction);
    return this.#game.rules.pacmanMayGo?.(this.#game, direction, usual) ?? usual;
  }

  /** Between cells he can only go on or go back. */
  #isCorridorOpen(direction: Direction): boolean {
    const { state, maze, exitMaps } = this.#game;
    const { pacman } = state;
    if (isAligned(pacman)) return has(exitMaps.pacman[cellOf(maze, pacman)]!, direction);
    return direction === pacman.direction || direction === opposite(pacman.direction);
  }

  #takeTurn(): void {
    const { pacman } = this.#game.state;
    if (pacman.turn === NO_DIRECTION || !this.canGo(pacman.turn)) return;
    pacman.direction = pacman.turn;
    // A second turn waits until he has left this cell, where it would only undo the first.
    if (pacman.nextTurn !== NO_DIRECTION && isAligned(pacman)) return;
    pacman.turn = pacman.nextTurn;
    pacman.nextTurn = NO_DIRECTION;
  }

  #eat(): void {
    const game = this.#game;
    const { state, rules } = game;
    if (offCentre(state.pacman.x) + offCentre(state.pacman.y) > (rules.eatDistance ?? EAT_DISTANCE)) return;
    const cell = cellOf(game.maze, state.pacman);
    const byte = state.cells[cell]!;
    if (!(byte & FOOD)) return;
    state.cells[cell] = byte & ~FOOD;
    const counts = byte & (rules.mustEat ?? FOOD);
    if (counts) state.foodLeft--;
    if (byte & YUMMY) {
      state.score += rules.points.yummy;
      game.ghosts.frighten();
      game.emit({ type: 'yummyConsumed', cell });
    } else {
      state.score += rules.points.dot;
      game.emit({ type: 'dotConsumed', cell });
    }
    if (!counts || state.foodLeft > 0) return;
    if (rules.onFoodGone) rules.onFoodGone(game);
    else game.clearLevel();
  }
}
