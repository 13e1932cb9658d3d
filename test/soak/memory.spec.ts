import { expect, test } from '../browser/support/fixtures.ts';
import { spyOnMemory } from './measure-memory.ts';

const SOAK_MS = 30 * 60_000;
/** The first rounds load each game, paint its sprites and compile its code. */
const WARM_UP_ROUNDS = 3;
const STEP_MS = 1000;

/**
 * What the last round may hold beyond the first. A demo now and then shows a sprite for the first time, which is
 * a small canvas. The whole heap includes compiled code, and the JavaScript engine goes on optimising.
 */
const SLACK = {
  dataBytes: 10_000,
  heapBytes: 500_000,
  bufferBytes: 20_000,
  nodes: 20,
  listeners: 0,
  canvasPixels: 10_000,
};

test('30 minutes of attract mode do not grow memory', async ({ app, clock, page }) => {
  const measure = await spyOnMemory(page);
  await app.open('');
  const readTitle = () => page.evaluate(() => document.querySelector('#title .card h1')?.textContent);
  const firstTitle = await readTitle();

  /** Runs through every game and back to the first one's title, so that like is compared with like. */
  async function runRound() {
    let hasLeft = false;
    for (let passed = STEP_MS; passed < SOAK_MS; passed += STEP_MS) {
      await clock.run(STEP_MS);
      const isBack = (await readTitle()) === firstTitle;
      // By the next step its autopilot has made its tables.
      if (hasLeft && isBack) return clock.run(STEP_MS).then(() => passed + STEP_MS);
      hasLeft ||= !isBack;
    }
    throw new Error('Attract mode never came back to its first title.');
  }

  for (let round = 0; round < WARM_UP_ROUNDS; round++) await runRound();
  const first = { minutes: 0, ...(await measure()) };
  const rounds = [first];
  for (let passed = 0; passed < SOAK_MS;) {
    passed += await runRound();
    rounds.push({ minutes: Math.round(passed / 60_000), ...(await measure()) });
  }
  console.table(rounds);

  for (const name of Object.keys(SLACK) as (keyof typeof SLACK)[])
    expect.soft(rounds.at(-1)![name] - first[name], `Growth in ${name}`).toBeLessThanOrEqual(SLACK[name]);
});
