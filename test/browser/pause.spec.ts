import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen, hidePage, readHud, readScreen, showPage } from './support/page.ts';

test.use(LIGHTWEIGHT);

test('hiding pauses for as long as it takes, with no frames and no demo', async ({ app, clock, page }) => {
  await app.play();
  await clock.run(300);
  const picture = await app.picture();
  await hidePage(page);
  await expectScreen(page, 'paused');
  await clock.run(100);
  const frames = await clock.framesRequested();

  await clock.run(5 * 60_000);
  await showPage(page);
  await clock.run(5 * 60_000);
  expect(await readScreen(page)).toBe('paused');
  expect(await clock.framesRequested()).toBe(frames);
  expect([await app.score(), await readHud(page, 'lives')]).toEqual([1, 3]);
  expect(await app.picture()).toBe(picture);
});

test('changing a setting leaves a paused game paused', async ({ app, clock, fingers, page }) => {
  await app.play();
  await fingers.tap(app.button('Pause'));
  await fingers.tap(app.button('Mute'));
  await expect(app.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await clock.run(1000);
  expect([await readScreen(page), await app.score()]).toEqual(['paused', 0]);
});

test('resuming counts down from three before anything moves', async ({ app, clock, fingers, page }) => {
  await app.play();
  await fingers.tap(app.button('Pause'));
  await fingers.tap(app.button('Resume'));
  await expectScreen(page, 'ready');
  const picture = await app.picture();
  for (const count of ['3', '2', '1']) {
    await expect(page.getByRole('paragraph').filter({ hasText: new RegExp(`^${count}$`) })).toBeVisible();
    expect(await app.picture()).toBe(picture);
    await clock.run(500);
  }
  await expectScreen(page, 'playing');
  await clock.run(300);
  expect(await app.score()).toBe(1);
});

test('rotating pauses, in a countdown too, but a change of height does not', async ({ app, clock, page }) => {
  await app.play();
  await page.setViewportSize({ width: 390, height: 760 });
  // A screenshot makes the browser render, which is when it tells the page of its new size.
  await page.screenshot();
  await clock.run(100);
  expect(await readScreen(page)).toBe('playing');

  await page.setViewportSize({ width: 844, height: 390 });
  await expectScreen(page, 'paused');
  await page.keyboard.press('Enter');
  await expectScreen(page, 'ready');
  await page.setViewportSize({ width: 390, height: 844 });
  await expectScreen(page, 'paused');
  await clock.run(5000);
  expect(await readScreen(page)).toBe('paused');
});

test('play pauses when the window loses the focus, or the system takes the touch', async ({
  app,
  clock,
  fingers,
  page,
}) => {
  await app.play();
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectScreen(page, 'paused');
  await page.keyboard.press('p');
  await clock.runTo('playing');
  await fingers.down(app.maze);
  await fingers.cancel();
  await expectScreen(page, 'paused');
});
