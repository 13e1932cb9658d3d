import { expect, test } from 'vitest';
import { cellOf } from '../../../src/engine/movement.ts';
import { planExit } from '../../../src/games/arcade/memo.ts';
import { targetOf } from '../../../src/games/arcade/targets.ts';
import { type Hunter, HUNTERS, type Tile } from '../../../src/games/board/hunters.ts';
import { STEP_X, STEP_Y } from '../../../src/maze/direction.ts';
import { cellAt } from '../../../src/maze/maze.ts';
import { arcadeScene, isOn, put } from '../support/arcade-scene.ts';
import { directionOf, type Way, wayOf } from '../support/scenario.ts';

type Decision = [
  hunter: Hunter,
  does: string,
  mode: 'chase' | 'scatter' | 'elroy' | 'eyes',
  entering: Tile,
  heading: Way,
  pacman: Tile,
  facing: Way,
  target: Tile,
  exit: Way,
  red?: Tile,
];

// The targets and exits are those that shaunlebron/pacman works out, with the top corners on row -4.
// prettier-ignore
const DECISIONS: Decision[] = [
  ['red', 'aims straight at Pacman', 'chase', [6, 5], 'left', [6, 23], 'left', [6, 23], 'down'],
  ['red', 'takes up before left in a tie', 'chase', [21, 5], 'left', [17, 1], 'left', [17, 1], 'up'],
  ['red', 'takes left before down in a tie', 'chase', [21, 5], 'left', [18, 8], 'down', [18, 8], 'left'],
  ['red', 'takes down before right in a tie', 'chase', [6, 5], 'right', [9, 8], 'down', [9, 8], 'down'],
  ['red', 'takes left before right in a tie', 'chase', [12, 5], 'down', [12, 20], 'left', [12, 20], 'left'],
  ['red', 'does not turn back', 'chase', [6, 5], 'right', [1, 5], 'left', [1, 5], 'up'],
  ['pink', 'aims four tiles to his left', 'chase', [6, 14], 'down', [9, 14], 'left', [5, 14], 'left'],
  ['pink', 'aims four tiles to his right', 'chase', [6, 14], 'down', [4, 14], 'right', [8, 14], 'right'],
  ['pink', 'aims off the board', 'chase', [6, 20], 'left', [1, 28], 'down', [1, 32], 'down'],
  ['pink', 'aims up and left when he faces up', 'chase', [21, 5], 'up', [21, 8], 'up', [17, 4], 'left'],
  ['cyan', 'doubles the line from red', 'chase', [21, 14], 'down', [12, 23], 'left', [2, 26], 'left', [18, 20]],
  ['cyan', 'has the overflow too', 'chase', [6, 20], 'down', [6, 25], 'up', [5, 20], 'left', [3, 26]],
  ['orange', 'chases from afar', 'chase', [6, 5], 'down', [21, 5], 'left', [21, 5], 'right'],
  ['orange', 'chases at exactly 8 tiles', 'chase', [6, 5], 'down', [14, 5], 'left', [14, 5], 'right'],
  ['orange', 'retreats at 7 tiles', 'chase', [6, 5], 'down', [13, 5], 'left', [0, 31], 'down'],
  ['red', 'may not go up above the house', 'chase', [12, 11], 'left', [12, 8], 'left', [12, 8], 'left'],
  ['red', 'may not go up above the start', 'chase', [15, 23], 'right', [15, 20], 'right', [15, 20], 'right'],
  ['red', 'may go up there as eyes', 'eyes', [12, 23], 'left', [1, 1], 'left', [13, 11], 'up'],
  ['red', 'scatters to the top right', 'scatter', [21, 5], 'right', [6, 23], 'left', [25, -4], 'up'],
  ['red', 'chases through a scatter as Elroy', 'elroy', [21, 5], 'right', [6, 23], 'left', [6, 23], 'down'],
  ['pink', 'scatters to the top left', 'scatter', [6, 5], 'left', [6, 23], 'left', [2, -4], 'up'],
  ['pink', 'goes on along the top row', 'scatter', [6, 1], 'right', [6, 23], 'left', [2, -4], 'right'],
  ['cyan', 'scatters to the bottom right', 'scatter', [21, 20], 'down', [6, 23], 'left', [27, 31], 'down', [6, 5]],
  ['orange', 'scatters to the bottom left', 'scatter', [6, 20], 'down', [21, 5], 'left', [0, 31], 'down'],
];

test.each(DECISIONS)('%s %s', (hunter, _, mode, entering, heading, pacman, facing, target, exit, red) => {
  const play = arcadeScene({ isPacmanStill: true });
  const { game, state } = play;
  const ghost = state.ghosts[HUNTERS.indexOf(hunter)]!;
  const way = directionOf(heading);
  for (const other of state.ghosts) other.waitTicks = other === ghost ? 0 : 999;
  if (red) put(state.ghosts[0]!, red, 'left');
  put(play.pacman, pacman, facing);
  // A pixel short of the tile before, which is where it chooses.
  put(ghost, [entering[0] - (17 / 16) * STEP_X[way], entering[1] - (17 / 16) * STEP_Y[way]], heading);
  ghost.place = 'maze';
  planExit(ghost, cellOf(game.maze, ghost), way);
  if (mode === 'chase') state.own.wave = 1;
  if (mode === 'elroy') state.foodLeft = 20;
  if (mode === 'eyes') ghost.status = 'dead';

  expect(targetOf(game, ghost, cellAt(game.maze, ...entering))).toEqual(target);
  play.until(() => isOn(ghost, entering));
  play.until(() => !isOn(ghost, entering));
  expect(wayOf(ghost)).toBe(exit);
});
