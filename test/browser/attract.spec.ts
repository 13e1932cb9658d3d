import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen, hidePage, readHud, readScreen, showPage } from './support/page.ts';
import { paintsMaze, spyOnCanvases, spyOnSounds } from './support/spies.ts';

test.use(LIGHTWEIGHT);

test('game over shows the result, 20 s idle goes home, and the score survives a reload', async ({
  app,
  clock,
  page,
}) => {
  await app.play();
  await clock.runTo('over');
  const score = await app.score();
  expect(score).toBeGreaterThan(0);
  expect(await readHud(page, 'lives')).toBe(0);
  await expect(page.getByRole('heading', { name: 'Game over' })).toBeVisible();
  await expect(page.getByText('New best!', { exact: true })).toBeVisible();

  expect(await clock.runTo('attract')).toBe(20_000);

  await app.open();
  await expect(page.getByText(String(score), { exact: true })).toBeVisible();
});

test('Enter on the result starts the same seed afresh', async ({ app, clock, page }) => {
  await app.play();
  const first = await clock.runTo('over');
  await page.keyboard.press('Enter');
  await clock.runTo('playing');
  expect([await app.score(), await readHud(page, 'lives')]).toEqual([0, 3]);
  expect(await clock.runTo('over')).toBe(first);
  await expect(page.getByText('New best!', { exact: true })).toBeHidden();
});

test('the demo plays behind the result, and behind the title after Quit', async ({ app, clock, page }) => {
  const expectDemo = async () => {
    await clock.run(2000);
    const picture = await app.picture();
    await clock.run(500);
    expect(await app.picture()).not.toBe(picture);
  };
  await app.play();
  await clock.runTo('over');
  await expectDemo();
  await page.keyboard.press('Enter');
  await clock.runTo('playing');
  await page.keyboard.press('q');
  await expectDemo();
  expect(await readScreen(page)).toBe('attract');
});

test('the title cycles in silence through roll-call, scores and demo', async ({
  app,
  clock,
  fingers,
  page,
}) => {
  const countSounds = await spyOnSounds(page);
  await app.open();
  // After a key press the browser would allow sound.
  await page.keyboard.press('x');
  const title = page.getByText('Tap to play');
  const rollCall = page.getByText('Always hungry');
  for (const [shown, seconds] of [
    [title, 10],
    [rollCall, 8],
    [page.getByRole('heading', { name: 'Pocket demo' }), 20],
    [page.getByRole('heading', { name: 'Beans', exact: true }), 10],
  ] as const) {
    await expect(shown).toBeVisible();
    await clock.run(seconds * 1000);
    await expect(shown).toBeHidden();
  }
  expect(await countSounds()).toBe(0);

  await expect(app.button('Beans')).toHaveAttribute('aria-pressed', 'true');
  await fingers.tap(app.maze);
  await expectScreen(page, 'ready');
  expect(await readHud(page, 'lives')).toBe(1);
  await clock.run(500);
  expect(await countSounds()).toBeGreaterThan(0);
});

test('Play starts the game that the title has moved on to, and coming back returns to the one chosen', async ({
  app,
  clock,
  page,
}) => {
  const moveOn = async (name: string) => {
    await clock.run(44_000);
    await expect(page.getByRole('heading', { name, exact: true })).toBeVisible();
  };
  await app.open('');
  await moveOn('Beans');
  await hidePage(page);
  await showPage(page);
  await expect(app.button('Pocket')).toHaveAttribute('aria-pressed', 'true');
  await moveOn('Beans');
  await app.button('Play').tap();
  expect(await readHud(page, 'lives')).toBe(1);
  await expect(page).toHaveURL(/game=beans/);
});

test('a result waits while the player is in the share sheet or another app, and its card starts nothing', async ({
  app,
  clock,
  page,
}) => {
  const expectItToWait = async () => {
    await clock.run(60_000);
    expect(await readScreen(page)).toBe('over');
  };
  await page.addInitScript(
    () => (navigator.share = () => new Promise((resolve) => Object.assign(window, { closeSheet: resolve }))),
  );
  await app.play('?game=beans&seed=1');
  await clock.runTo('over');
  await page.locator('.total').tap();
  await hidePage(page);
  await expectItToWait();
  await showPage(page);
  await page.evaluate(() => dispatchEvent(new Event('blur')));
  await expectItToWait();
  await app.button('Share').tap();
  await expectItToWait();
  await page.evaluate('closeSheet()');
  expect(await clock.runTo('attract')).toBe(20_000);
});

test('the demo can be stopped and started again', async ({ app, clock, fingers, page }) => {
  await app.open();
  await clock.run(2000);
  await fingers.tap(app.button('Stop demo'));
  await expect(app.button('Stop demo')).toHaveAttribute('aria-pressed', 'true');
  const [picture, frames] = [await app.picture(), await clock.framesRequested()];
  await clock.run(15_000);
  expect([await app.picture(), await clock.framesRequested()]).toEqual([picture, frames]);
  await expect(page.getByText('Tap to play')).toBeVisible();
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);

  await fingers.tap(app.button('Stop demo'));
  await expect(app.button('Stop demo')).toHaveAttribute('aria-pressed', 'false');
  await clock.run(500);
  expect(await app.picture()).not.toBe(picture);
});

test('the title moves in steps while the demo runs, with no animation left to play', async ({
  app,
  page,
}) => {
  await app.open();
  const playStates = () =>
    page.evaluate(() => [...new Set(document.getAnimations().map(({ playState }) => playState))]);
  await expect.poll(playStates).toEqual(['paused']);
  const emblem = app.button('Pocket').locator('svg');
  const framesSeen = new Set<string>();
  await expect
    .poll(async () => framesSeen.add(await emblem.evaluate((svg) => getComputedStyle(svg).transform)).size, {
      intervals: [50],
    })
    .toBe(2);

  await app.button('About').click();
  await expect.poll(playStates).toEqual(['running']);
});

test('a demo that ends writes no score', async ({ clock, page }) => {
  const takeCalls = await spyOnCanvases(page);
  // The autopilot never arrives, so the demo eats a few dots and soon loses.
  await page.route('**/chunks/autopilot*', () => {});
  await page.addInitScript(() => (Math.random = () => 1e-9));
  await page.goto('./');
  await expectScreen(page, 'attract');
  await clock.run(1000);
  await takeCalls();
  const hasDrawnNewMaze = async () => {
    await clock.run(10_000);
    return paintsMaze(await takeCalls());
  };
  await expect.poll(hasDrawnNewMaze, { intervals: [0] }).toBe(true);
  expect(await readScreen(page)).toBe('attract');
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual([]);
});
