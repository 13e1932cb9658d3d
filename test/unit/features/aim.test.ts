import { expect, test } from 'vitest';
import { GameController } from '../../../src/engine/game-controller.ts';
import { aimAfter } from '../../../src/features/result/aim.ts';
import { game } from '../../../src/games/pocket/index.ts';

const TOP = [900, 500, 300].map((score, at) => ({
  runId: `${at}`,
  score,
  level: 1,
  time: 0,
  speed: 100 as const,
  initials: '',
  seed: 1,
}));

test.each([
  [{ score: 250 }, {}, '51 more for No. 3'],
  [{ score: 600 }, {}, '301 more for a new best'],
  [{ score: 900 }, { id: '0' }, 'Next, try for 1000'],
  [{ score: 250, foodLeft: 3 }, {}, 'Only 3 from clearing level 1'],
  [{ score: 250 }, { isRanked: false }, undefined],
  [{ score: 250 }, { target: 400 }, undefined],
])('after %j in a run with %j, the aim is %j', (state, run, aim) => {
  const controller = GameController.start(game.rules, 1);
  Object.assign(controller.state, { phase: 'over' }, state);
  expect(aimAfter({ id: 'new', game, controller, isRanked: true, ...run }, TOP)).toBe(aim);
});
