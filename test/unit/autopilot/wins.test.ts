import { expect, test } from 'vitest';
import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { playOut } from '../../../src/autopilot/play-out.ts';
import { eventName } from '../../../src/engine/events.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { copyState, hasEnded, type OwnState, seconds } from '../../../src/engine/state.ts';
import { arcadeRules } from '../../../src/games/arcade/rules.ts';
import { beansRules } from '../../../src/games/beans/rules.ts';
import { closeupRules } from '../../../src/games/closeup/rules.ts';
import { craftRules } from '../../../src/games/craft/rules.ts';
import { rescueRules } from '../../../src/games/rescue/rules.ts';
import { CELL } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { checkInvariants } from '../support/invariants.ts';
import { range } from '../support/scenario.ts';

const PATIENCE = { timeout: 120_000 };
const MOST_TICKS = seconds(20 * 60);

test.each([
  ['Beans', beansRules],
  ['Craft', craftRules],
] as const)('wins %s on at least two of three seeds', PATIENCE, (_, rules) => {
  const wins = range(3, 1).filter((seed) => playOut(rules, seed, MOST_TICKS).outcome === 'won');
  expect(wins.length).toBeGreaterThanOrEqual(2);
});

test("lures ghosts, takes both fruit and cuts corners on Arcade's third level", PATIENCE, () => {
  const game = GameController.start(arcadeRules, 1, 3);
  const autopilot = new Autopilot();
  const names: string[] = [];
  let longestFeast = 0;
  let cuttingTicks = 0;
  while (!hasEnded(game.state) && game.state.level === 3 && game.state.tick < MOST_TICKS) {
    names.push(...game.step(autopilot.decide(game)).map(eventName));
    const { pacman, ghostsEaten } = game.state;
    longestFeast = Math.max(longestFeast, ghostsEaten);
    if (pacman.x % CELL && pacman.y % CELL) cuttingTicks++;
  }
  expect(game.state.level).toBe(4);
  expect(longestFeast).toBeGreaterThanOrEqual(3);
  expect(names.filter((name) => name === 'treatTaken')).toHaveLength(2);
  expect(cuttingTicks).toBeGreaterThan(50);
});

test.each([
  [1, 'levelCleared'],
  [0, 'pacmanCaught'],
])('cornered with %i wall passes, comes to %s', (passes, ending) => {
  const rows = ['###########', '#P    G   #', '######### #', '#..       #', '###########'];
  const maze = readMaze(rows.join('\n'));
  const game = GameController.start({ ...rescueRules, maze: () => maze }, 1);
  game.state.own.passes = passes;
  const autopilot = new Autopilot();
  const names = range(seconds(12)).flatMap(() => game.step(autopilot.decide(game)).map(eventName));
  expect(names.find((name) => name === 'levelCleared' || name === 'pacmanCaught')).toBe(ending);
});

test("takes the key and opens the gate on Rescue's top floor, keeping every invariant", PATIENCE, () => {
  const game = GameController.start({ ...rescueRules, lives: 9 }, 1, rescueRules.lastLevel);
  const autopilot = new Autopilot();
  const names: string[] = [];
  while (!hasEnded(game.state) && game.state.tick < MOST_TICKS) {
    const before = copyState(game.state);
    const events = game.step(autopilot.decide(game));
    checkInvariants({ game, before, events });
    names.push(...events.map(eventName));
  }
  const story = ['keyAppeared', 'treatTaken', 'gateOpened', 'gameWon'];
  expect(names.filter((name) => story.includes(name))).toEqual(story);
});

test("clears Close-up's first board in three minutes", PATIENCE, () => {
  expect(playOut(closeupRules, 1, seconds(3 * 60)).level).toBeGreaterThanOrEqual(2);
});

test.each([
  ['Beans', beansRules],
  ['Craft', craftRules],
  ['Rescue', rescueRules],
  ['Close-up', closeupRules],
  ['Arcade', arcadeRules],
] as const)('eats its way through more ghosts than it watches, in %s', PATIENCE, (_, rules) => {
  const rows = ['#'.repeat(42), `#${'.'.repeat(8)}${'G'.repeat(30)}oP#`, '#'.repeat(42)];
  const maze = readMaze(rows.join('\n'));
  const game = GameController.start<OwnState>({ ...rules, maze: () => maze }, 1);
  const autopilot = new Autopilot();
  const names = range(seconds(8)).flatMap(() => game.step(autopilot.decide(game)).map(eventName));
  expect(names).toContain('ghostEaten');
});
