import type { Page } from '@playwright/test';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { performScript, scriptFor } from './support/games.ts';
import { expectScreen } from './support/page.ts';

test.use(LIGHTWEIGHT);

declare const tunes: Set<AudioBufferSourceNode>;

/** Returns a function that counts the layers of music that are playing. */
async function spyOnMusic(page: Page) {
  await page.addInitScript(() => {
    Object.assign(window, { tunes: new Set() });
    const { prototype } = AudioBufferSourceNode;
    const [start, stop] = [Reflect.get(prototype, 'start'), Reflect.get(prototype, 'stop')];
    prototype.start = function (...values) {
      if (this.buffer!.duration >= 40) tunes.add(this);
      start.apply(this, values);
    };
    prototype.stop = function (...values) {
      tunes.delete(this);
      stop.apply(this, values);
    };
  });
  return () => page.evaluate(() => tunes.size);
}

test('music plays only in play, and has a volume of its own', async ({ app, clock, page }) => {
  const countLayers = await spyOnMusic(page);
  await app.open();
  await clock.run(3000);
  expect(await countLayers()).toBe(0);
  await page.keyboard.press('Enter');
  await clock.runTo('playing');
  expect(await countLayers()).toBe(1);
  await page.keyboard.press('p');
  expect(await countLayers()).toBe(0);
  await app.button('Settings').click();
  await page.getByRole('slider', { name: 'Music' }).fill('0');
  await app.button('Back').click();
  await app.button('Resume').click();
  await clock.runTo('playing');
  expect(await countLayers()).toBe(0);
});

test('a clear is tallied, and the result has the run’s figures and an aim', async ({ app, clock, page }) => {
  const script = scriptFor('beans', ({ phase }) => phase === 'cleared');
  await app.open(`?game=beans&seed=${script.seed}`);
  await page.keyboard.press('Enter');
  await performScript(page, clock, script);
  await expect(page.locator('.tally')).toHaveText(
    new RegExp(`^Time\\d:\\d\\dGhosts\\d+Score${script.score}$`),
  );
  await clock.runTo('won');
  await expect(page.locator('.result')).toContainText(
    /Time\d:\d\dGhosts\d+In one go\dNext, try for \d+.*New best!/,
  );
});

test('only a player with no score yet is shown the swipe, and only one with a score its table', async ({
  app,
  clock,
  page,
}) => {
  const hint = page.getByText('You can swipe too');
  await app.play('?game=beans&seed=1');
  await expect(hint).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await clock.run(6000);
  await expect(hint).toBeHidden();
  await clock.runTo('over');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'ready');
  await expect(hint).toBeHidden();
  await page.keyboard.press('q');
  await clock.run(19_000);
  await expect(page.getByRole('heading', { name: 'Best scores' })).toBeVisible();
});
