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
