import { expect, test } from 'vitest';
import { DotRun, layersOf, stepOfGhost } from '../../../src/features/sound/conductor.ts';
import { pocketRules } from '../../../src/games/pocket/rules.ts';
import { range, scenario } from '../support/scenario.ts';

test('the tune follows a fright and the last dots, and stops with the play', () => {
  const play = scenario(pocketRules, { map: '##############\n#P..o........#\n##############' });
  const heard = new Set([layersOf(play.game)]);
  play.steer('right');
  play.until(() => (heard.add(layersOf(play.game)), play.state.phase === 'cleared'));
  expect([...heard]).toEqual([['calm'], ['fright'], ['fright', 'urgent'], undefined]);
});

test('a chain of ghosts climbs from the key’s note to an octave above it', () => {
  const { game, state } = scenario(pocketRules);
  expect([0, 1, 2, 50].map((eaten) => ((state.ghostsEaten = eaten), stepOfGhost(game)))).toEqual([
    0, 0, 1, 5,
  ]);
});

test('a run of dots climbs, stays near the top, and begins again after a gap', () => {
  const run = new DotRun();
  const steps = range(40, 100).map((dot) => run.add(dot * 16));
  expect(steps.slice(0, 6)).toEqual([0, 0, 1, 1, 2, 2]);
  expect(new Set(steps.slice(16))).toEqual(new Set([5, 6, 7]));
  expect(run.add(141 * 16 + 60)).toBe(0);
});
