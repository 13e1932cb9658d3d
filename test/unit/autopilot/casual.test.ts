import { expect, test } from 'vitest';
import { CasualPlayer } from '../../../src/autopilot/casual.ts';
import { playOut } from '../../../src/autopilot/play-out.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import type { Rules } from '../../../src/engine/rules.ts';
import { copyState, seconds } from '../../../src/engine/state.ts';
import { beansRules } from '../../../src/games/beans/rules.ts';
import { craftRules } from '../../../src/games/craft/rules.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { LEFT, NO_DIRECTION, RIGHT, UP } from '../../../src/maze/direction.ts';
import { CELL } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { range } from '../support/scenario.ts';

const PATIENCE = { timeout: 120_000 };

/** A moment at which Pacman must choose. It is never stepped. */
function standstill(...rows: string[]) {
  const maze = readMaze(rows.join('\n'));
  const game = GameController.start({ ...pocketRules, maze: () => maze }, 1);
  game.state.phase = 'playing';
  return game;
}

/** Food lies to the right of Pacman, beyond a fast ghost that is coming for him from `cells` away. */
function approach(cells: number) {
  const game = standstill('#'.repeat(24), `#${' '.repeat(9)}P${' '.repeat(10)}G.#`, '#'.repeat(24));
  game.level = { ...game.level, ghosts: game.level.ghosts.map((plan) => ({ ...plan, speed: 2000 })) };
  game.state.pacman.direction = RIGHT;
  Object.assign(game.state.ghosts[0]!, { x: (10 + cells) * CELL, direction: LEFT });
  return game;
}

test('sees a ghost at six cells, but not at seven', () => {
  expect(new CasualPlayer(1).decide(approach(6)).direction).toBe(LEFT);
  expect(new CasualPlayer(1).decide(approach(7)).direction).toBe(RIGHT);
});

test('reacts to a ghost 15 ticks late', () => {
  const player = new CasualPlayer(1);
  player.decide(approach(9));
  const near = approach(3);
  expect(range(16).map(() => player.decide(near).direction)).toEqual([...Array(15).fill(RIGHT), LEFT]);
});

test('misses about one turn in twenty', () => {
  const game = standstill('#####', '#.#G#', '#P###', '#####');
  const answers = range(2000).map((seed) => new CasualPlayer(seed).decide(game).direction);
  expect(new Set(answers)).toEqual(new Set([UP, NO_DIRECTION]));
  expect(answers.filter((answer) => answer === NO_DIRECTION).length / 2000).toBeCloseTo(0.05, 1.6);
});

test("changes nothing, and ignores the game's random numbers and the ghosts' strategies", () => {
  const game = GameController.start(pocketRules, 3, 2);
  const [player, twin] = [new CasualPlayer(3), new CasualPlayer(3)];
  while (game.state.tick < seconds(15)) {
    const before = copyState(game.state);
    const input = player.decide(game);
    expect(game.state).toEqual(before);
    const other = new GameController({ ...pocketRules, strategies: {} }, { ...before, random: 0 });
    expect(twin.decide(other)).toEqual(input);
    game.step(input);
  }
});

const winsOf = (rules: Rules, count: number) =>
  range(count, 1).filter((seed) => playOut(rules, seed, seconds(600), { skill: 'casual' }).outcome === 'won')
    .length;

test("nearly always clears Pocket's first level", PATIENCE, () => {
  expect(winsOf({ ...pocketRules, lastLevel: 1 }, 20)).toBeGreaterThanOrEqual(19);
});

test.each([
  ['Beans', beansRules],
  ['Craft', craftRules],
] as const)('wins %s about half the time', PATIENCE, (_, rules) => {
  expect(Math.abs(winsOf(rules, 40) - 20)).toBeLessThanOrEqual(8);
});
