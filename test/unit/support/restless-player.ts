import type { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT, type TickInput } from '../../../src/engine/input.ts';
import { cellAhead } from '../../../src/engine/movement.ts';
import { pick, randomBelow } from '../../../src/maze/random.ts';
import { DIRECTIONS, members } from '../../../src/maze/direction.ts';
import { FOOD, neighbourOf } from '../../../src/maze/maze.ts';

/** Follows the food and presses keys at random, so that it gets to eat ghosts as well as run into them. */
export function restlessPlayer(seed: number) {
  const dice = { random: seed };
  return ({ maze, exitMaps, state }: GameController): TickInput => {
    const roll = randomBelow(dice, 60);
    if (roll < 3) return { direction: pick(dice, DIRECTIONS), action: roll === 0 };
    const cell = cellAhead(maze, state.pacman);
    const direction = members(exitMaps.pacman[cell]!).find(
      (way) => state.cells[neighbourOf(maze, cell, way)]! & FOOD,
    );
    return direction === undefined || roll > 20 ? NO_INPUT : { direction, action: false };
  };
}
