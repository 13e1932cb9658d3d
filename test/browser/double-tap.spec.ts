import type { Locator } from '@playwright/test';
import { centreOf, type Fingers } from './support/fingers.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen, readScreen } from './support/page.ts';
import { readRecords, SAMPLE, seed } from './support/records.ts';

test.use({ ...LIGHTWEIGHT, viewport: { width: 320, height: 568 } });

test.beforeEach(({ page }) =>
  // The moment of a double tap is on the test's clock too, so that a slow machine cannot stretch it.
  page.addInitScript(() => {
    AbortSignal.timeout = (ms) => {
      const controller = new AbortController();
      setTimeout(() => controller.abort(), ms);
      return controller.signal;
    };
    performance.now = () => 0;
  }),
);

/** The second tap lands a little aside, once the screen has had time to change. */
async function doubleTap(fingers: Fingers, target: Locator, between: () => Promise<unknown>) {
  const { x, y } = await centreOf(target);
  await fingers.tap({ x, y });
  await between();
  await fingers.tap({ x: x + 4, y: y - 4 });
}

test('a double tap on Pause does not resume, nor one on Quit start a game', async ({
  app,
  clock,
  fingers,
  page,
}) => {
  await app.play('?game=rescue&seed=1');
  await doubleTap(fingers, app.button('Pause'), () => expectScreen(page, 'paused'));
  await clock.run(500);
  expect(await readScreen(page)).toBe('paused');
  await doubleTap(fingers, app.button('Quit'), () => expectScreen(page, 'attract'));
  await clock.run(500);
  expect(await readScreen(page)).toBe('attract');
});

test('a double tap on a maze paints nothing, and one on its cross does not undelete it', async ({
  app,
  clock,
  fingers,
  page,
}) => {
  await seed(page, SAMPLE);
  await app.open();
  const mazes = await readRecords(page, 'maze');
  await app.button('Mazes').tap();
  await clock.run(500);
  await doubleTap(fingers, app.button('Open Ring'), () =>
    expect(page.getByRole('application')).toBeVisible(),
  );
  await clock.run(500);
  expect(await readRecords(page, 'maze')).toEqual(mazes);
  await app.button('Back').tap();
  await clock.run(500);
  await doubleTap(fingers, app.button('Delete Ring'), () => expect(app.button('Undo')).toBeVisible());
  await clock.run(500);
  expect(await readRecords(page, 'maze')).toEqual([]);
});

test('a thumb that drums on the pad never dismisses a result, and a later tap plays again', async ({
  app,
  clock,
  fingers,
  page,
}) => {
  await app.play('?game=beans&seed=1');
  const keys = await Promise.all(['Left', 'Up', 'Right', 'Down'].map((name) => centreOf(app.button(name))));
  await fingers.tap(keys[0]!);
  await clock.runTo('over');
  for (const key of [...keys, ...keys, ...keys]) {
    await fingers.tap(key);
    await clock.run(600);
    expect(await readScreen(page)).toBe('over');
  }
  await expect(app.button('Beans')).toHaveAttribute('aria-pressed', 'true');
  await clock.run(500);
  await fingers.tap(await centreOf(app.button('Play')));
  await expectScreen(page, 'ready');
});

test('the pad steers for a player who keeps tapping where Play was', async ({
  app,
  clock,
  fingers,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await app.open('?game=pocket&seed=1');
  const play = await centreOf(app.button('Play'));
  for (let tap = 0; tap < 4; tap++) {
    await fingers.tap(play);
    await clock.run(250);
  }
  await expect(page.locator('.pad [aria-pressed=true]')).toHaveCount(1);
});

test("a double tap on a result's picker chooses that game", async ({ app, clock, fingers, page }) => {
  await app.play('?game=beans&seed=1');
  await clock.runTo('over');
  await page.locator('.games').evaluate((list) => list.scrollTo(999, 0));
  await doubleTap(fingers, app.button('Arcade'), () => expectScreen(page, 'attract'));
  await clock.run(500);
  await expect(app.button('Arcade')).toHaveAttribute('aria-pressed', 'true');
});

test('Space, still pressed for Action, does not dismiss a result', async ({ app, clock, page }) => {
  await app.play('?game=beans&seed=1');
  await page.keyboard.press('Space');
  await clock.runTo('over');
  await expect(app.button('Play')).toBeFocused();
  await page.keyboard.press('Space');
  expect(await readScreen(page)).toBe('over');
  await page.evaluate(() => void (performance.now = () => 1000));
  await page.keyboard.press('Space');
  await expectScreen(page, 'ready');
});

test('Enter, held on Quit, does not go on to start a game', async ({ app, page }) => {
  await app.play();
  await page.keyboard.press('p');
  await app.button('Quit').focus();
  await page.keyboard.down('Enter');
  await expect(app.button('Play')).toBeFocused();
  await page.keyboard.down('Enter');
  expect(await readScreen(page)).toBe('attract');
});
