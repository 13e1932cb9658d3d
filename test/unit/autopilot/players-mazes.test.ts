// A maze that is called ready to play has ghosts that come out, and can be finished, under any rules that are offered.
import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { CasualPlayer } from '../../../src/autopilot/casual.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { hasEnded, seconds } from '../../../src/engine/state.ts';
import { findGame } from '../../../src/games/list.ts';
import { findProblems } from '../../../src/maze/check-maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../../src/maze/exit-maps.ts';
import { cellOf } from '../../../src/engine/movement.ts';
import type { Maze } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { games } from '../support/games.ts';
import { playableMazes } from '../support/random-mazes.ts';

const LONGEST_STAND_OFF = seconds(90);
const suits = (id: string, maze: Maze) => findGame(id)!.suitsMaze?.(maze) ?? true;
const offered = games.filter(({ id }) => id !== 'daily');
const rulesOf = (wanted: string) => games.find(({ id }) => id === wanted)!.rules;
const start = (rules: Rules, maze: Maze, seed = 1, level = 1) =>
  GameController.start({ ...rules, maze: () => maze }, seed, level);
const harmless = (rules: Rules): Rules => ({ ...rules, ghostMisses: () => true });

/** Plays until the level is over, and fails if no food or life goes for too long. Returns whether it was cleared. */
function playLevel(game: GameController, player: Pick<Autopilot, 'decide'> = new Autopilot()) {
  const { state } = game;
  const { level } = state;
  let [progress, since] = ['', 0];
  while (state.level === level && !hasEnded(state)) {
    game.step(player.decide(game));
    if (progress !== `${state.foodLeft} ${state.lives}`)
      [progress, since] = [`${state.foodLeft} ${state.lives}`, state.tick];
    if (state.tick - since > LONGEST_STAND_OFF)
      throw new Error(`A stand-off with ${state.foodLeft} left to eat.`);
  }
  return state.phase !== 'over';
}

/** The ghosts that have been where Pacman can go, in half a minute in which he stands still. */
function ghostsThatComeOut(game: GameController) {
  const { maze, state } = game;
  const steps = distancesFrom(maze, exitMapsOf(maze).pacman, maze.pacmanStart);
  const out = new Set<number>();
  while (state.tick < seconds(30) && !hasEnded(state)) {
    Object.assign(state.pacman, { carry: 0, waitTicks: 2 });
    game.step(NO_INPUT);
    for (const ghost of state.ghosts)
      if (ghost.place === 'maze' && steps[cellOf(maze, ghost)] !== UNREACHABLE) out.add(ghost.id);
  }
  return out.size;
}

describe.each(offered)('under the rules of $id', { timeout: 120_000 }, ({ id, rules }) => {
  const mazes = playableMazes.filter((maze) => suits(id, maze));
  const forAnyMaze = (check: (maze: Maze, seed: number) => void) =>
    fc.assert(
      fc.property(mazes, fc.nat(), (maze, seed) => {
        check(maze, seed);
      }),
      { seed: 1, numRuns: 4, endOnFailure: true },
    );

  test('a ghost comes out', () => {
    forAnyMaze((maze, seed) =>
      expect(ghostsThatComeOut(start(harmless(rules), maze, seed))).toBeGreaterThan(0),
    );
  });

  test('the expert clears the first and the last level if the ghosts are harmless', () => {
    forAnyMaze((maze, seed) => {
      for (const level of new Set([1, rules.lastLevel ?? 1]))
        expect(playLevel(start(harmless(rules), maze, seed, level))).toBe(true);
    });
  });

  test('the expert never stands off for long if they are not', () => {
    forAnyMaze((maze, seed) => expect(() => playLevel(start(rules, maze, seed))).not.toThrow());
  });
});

describe('Close-up’s board, whose house has no door', () => {
  const maze = readMaze(readFileSync('assets/mazes/closeup.maze', 'utf8'));

  test.each(offered.filter(({ id }) => suits(id, maze)))('lets every ghost out in $id', ({ rules }) => {
    const game = start(harmless(rules), maze);
    expect(ghostsThatComeOut(game)).toBe(game.state.ghosts.length);
  });

  test(
    'is cleared by the expert in Arcade',
    () => expect(playLevel(start(rulesOf('arcade'), maze))).toBe(true),
    60_000,
  );
});

test('Rescue’s last floor is won where the house’s door is out of reach', () => {
  const maze = readMaze(`
    ###########
    #P...G#   #
    #.###.##-##
    #.....#___#
    ###########`);
  const game = start(harmless(rulesOf('rescue')), maze, 1, 5);
  playLevel(game);
  expect(game.state.phase).toBe('won');
});

test.each([
  ['the expert', () => new Autopilot()],
  ['the casual player', () => new CasualPlayer(1)],
])('%s goes in for the last dots, among which barriers keep a ghost', (_, player) => {
  const maze = readMaze(`
    ##########
    #P....####
    #.###.=.G#
    #.....####
    ##########`);
  expect(findProblems(maze)).toEqual([]);
  expect(() => playLevel(start(rulesOf('pocket'), maze), player())).not.toThrow();
});

test.each(readdirSync('assets/mazes/starters'))(
  'the starter %s suits its game, and the expert clears it',
  { timeout: 60_000 },
  (file) => {
    const id = file.replace('.txt', '');
    const maze = readMaze(readFileSync(`assets/mazes/starters/${file}`, 'utf8'));
    expect([findProblems(maze), suits(id, maze)]).toEqual([[], true]);
    expect(playLevel(start(rulesOf(id), maze))).toBe(true);
  },
);
