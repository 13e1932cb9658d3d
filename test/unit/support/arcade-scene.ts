import type { Actor, Point } from '../../../src/engine/state.ts';
import { arcadeRules } from '../../../src/games/arcade/rules.ts';
import type { Tile } from '../../../src/games/board/hunters.ts';
import { CELL, cellAt, DOT, YUMMY } from '../../../src/maze/maze.ts';
import { directionOf, scenario, type Setup, type Way } from './scenario.ts';

export function put(actor: Actor, [column, row]: Tile, way: Way) {
  Object.assign(actor, { x: column * CELL, y: row * CELL, direction: directionOf(way) });
}

export const isOn = ({ x, y }: Point, [column, row]: Tile) =>
  Math.round(x / CELL) === column && Math.round(y / CELL) === row;

/** Arcade, on the board unless a map is given. Harmless ghosts and Pacman never meet. */
export function arcadeScene({
  isPacmanStill = false,
  isHarmless = false,
  ...setup
}: Setup & { isPacmanStill?: boolean; isHarmless?: boolean } = {}) {
  const rules = { ...arcadeRules };
  let isEating = false;
  if (isPacmanStill) rules.pacmanSpeed = () => (isEating ? 1000 : 0);
  if (isHarmless) rules.ghostMisses = () => true;
  const play = scenario(rules, { ...setup, ...(setup.map && { numbers: { pacmanStart: undefined } }) });
  const { game, state } = play;

  /** Takes one tick, and leaves Pacman to stand in the bottom right corner. */
  function eat(food: number) {
    isEating = true;
    state.cells[cellAt(game.maze, 26, 29)]! |= food;
    put(state.pacman, [26 - 1 / CELL, 29], 'right');
    state.pacman.waitTicks = 0;
    play.run(1);
    isEating = false;
  }

  return Object.assign(play, {
    eatYummy: () => eat(YUMMY),
    eatDots(count: number) {
      for (let dot = 0; dot < count; dot++) eat(DOT);
    },
    die() {
      game.catchPacman(play.ghost);
      play.until('playBegan');
    },
  });
}

export type ArcadeScene = ReturnType<typeof arcadeScene>;
