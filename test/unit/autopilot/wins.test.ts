import { expect, test } from 'vitest';
import { Autopilot } from '../../../src/autopilot/autopilot.ts';
import { playOut } from '../../../src/autopilot/play-out.ts';
import { nameOf } from '../../../src/engine/events.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { copyState, hasEnded, type OwnState, seconds } from '../../../src/engine/state.ts';
import { beansRules } from '../../../src/games/beans/rules.ts';
import { closeupRules } from '../../../src/games/closeup/rules.ts';
import { craftRules } from '../../../src/games/craft/rules.ts';
import { rescueRules } from '../../../src/games/rescue/rules.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { checkInvariants } from '../support/invariants.ts';
import { range } from '../support/scenario.ts';

const PATIENCE = { timeout: 120_000 };
const MOST_TICKS = seconds(20 * 60);

test.each([
  ['Beans', 20, beansRules],
  ['Craft', 20, craftRules],
  ['Rescue', 2, rescueRules],
] as const)('wins %s on at least half of %i seeds', PATIENCE, (_, count, rules) => {
  let wins = 0;
  // Once half are won, the other seeds cannot change the answer.
  for (let seed = 1; seed <= count && wins < count / 2; seed++) {
    if (playOut(rules, seed, MOST_TICKS).outcome === 'won') wins++;
  }
  expect(wins).toBe(count / 2);
});

test("takes the key and opens the gate on Rescue's top floor, keeping every invariant", PATIENCE, () => {
  const game = GameController.start({ ...rescueRules, lives: 9 }, 1, rescueRules.lastLevel);
  const autopilot = new Autopilot();
  const names: string[] = [];
  while (!hasEnded(game.state) && game.state.tick < MOST_TICKS) {
    const before = copyState(game.state);
    const events = game.step(autopilot.decide(game));
    checkInvariants({ game, before, events });
    names.push(...events.map(nameOf));
  }
  const story = ['keyAppeared', 'treatTaken', 'gateOpened', 'gameWon'];
  expect(names.filter((name) => story.includes(name))).toEqual(story);
});

test("clears Close-up's first two boards in three minutes", PATIENCE, () => {
  expect(playOut(closeupRules, 1, seconds(3 * 60)).level).toBeGreaterThanOrEqual(3);
});

test.each([
  ['Beans', beansRules],
  ['Craft', craftRules],
  ['Rescue', rescueRules],
  ['Close-up', closeupRules],
] as const)('eats its way through more ghosts than it watches, in %s', PATIENCE, (_, rules) => {
  const rows = ['#'.repeat(42), `#${'.'.repeat(8)}${'G'.repeat(30)}oP#`, '#'.repeat(42)];
  const maze = readMaze(rows.join('\n'));
  const game = GameController.start<OwnState>({ ...rules, maze: () => maze }, 1);
  const autopilot = new Autopilot();
  const names = range(seconds(8)).flatMap(() => game.step(autopilot.decide(game)).map(nameOf));
  expect(names).toContain('ghostEaten');
});
