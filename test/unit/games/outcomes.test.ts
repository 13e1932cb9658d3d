// Challenge links and saves rely on a seed and its inputs giving the same game in every release.
import { expect, test } from 'vitest';
import { playOut } from '../../../src/autopilot/play-out.ts';
import { seconds } from '../../../src/engine/state.ts';
import { games } from '../support/games.ts';

const DAY = 20_800;

test('the casual player gets the outcomes that it always has', async () => {
  const lines = games.flatMap(({ id, rules }) =>
    [1, 2, 3].map((seed) => {
      const { score, level, ticks, outcome } = playOut(rules, seed, seconds(600), {
        skill: 'casual',
        day: DAY,
      });
      return `${id} seed ${seed}: ${outcome} on level ${level} with ${score} after ${ticks} ticks\n`;
    }),
  );
  await expect(lines.join('')).toMatchFileSnapshot('outcomes.txt');
}, 60_000);
