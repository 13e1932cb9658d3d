import { centreOf, type Point } from './support/fingers.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen } from './support/page.ts';

test.use(LIGHTWEIGHT);

const offset = ({ x, y }: Point, dx: number, dy: number) => ({ x: x + dx, y: y + dy });

/** Four legs through the first maze, and the score at the end of each. Left alone, Pacman stops at 3. */
const ROUTE = [
  { key: 'Right', dx: 1, dy: 0, score: 3 },
  { key: 'Down', dx: 0, dy: 1, score: 4 },
  { key: 'Right', dx: 1, dy: 0, score: 6 },
  { key: 'Up', dx: 0, dy: -1, score: 9 },
];
const LEG_MS = 900;

test('a run by swipes scores', async ({ app, clock, fingers, page }) => {
  await app.open();
  await fingers.tap(app.button('Play'));
  await expectScreen(page, 'ready');
  await clock.runTo('playing');
  const middle = await centreOf(app.maze);
  for (const { dx, dy, score } of ROUTE) {
    await fingers.stroke([middle, offset(middle, dx * 16, dy * 16)]);
    await clock.run(LEG_MS);
    expect(await app.score()).toBe(score);
  }
});

test('a run by the pad scores', async ({ app, clock, fingers }) => {
  await app.play();
  for (const { key, score } of ROUTE) {
    await fingers.tap(app.button(key));
    await clock.run(LEG_MS);
    expect(await app.score()).toBe(score);
  }
});

test('one stroke turns right, down and left, each within 12 px and before it lifts', async ({
  app,
  fingers,
}) => {
  await app.play();
  const start = await centreOf(app.maze);
  await fingers.down(start);
  await fingers.slide(offset(start, 12, 0));
  expect(await app.litKey()).toBe('Right');
  await fingers.slide(offset(start, 12, 12));
  expect(await app.litKey()).toBe('Down');
  await fingers.slide(offset(start, 0, 12));
  expect(await app.litKey()).toBe('Left');
});

test('a resting second thumb changes nothing, whether it lands first or in mid-stroke', async ({
  app,
  fingers,
}) => {
  await app.play();
  const start = await centreOf(app.maze);
  const rest = offset(start, -120, 100);
  await fingers.down(rest, 1);
  await fingers.down(start);
  expect(await app.litKey()).toBeUndefined();
  await fingers.slide(offset(start, 12, 0));
  await fingers.move(offset(rest, -2, 2), 1);
  expect(await app.litKey()).toBe('Right');

  await fingers.up(1);
  await fingers.slide(offset(start, 12, 12));
  expect(await app.litKey()).toBe('Down');

  await fingers.down(rest, 1);
  expect(await app.litKey()).toBe('Down');
  await fingers.slide(offset(start, 0, 12));
  expect(await app.litKey()).toBe('Left');
});

test('a tap does not steer, even an unsteady one', async ({ app, fingers, page }) => {
  await app.play();
  const middle = await centreOf(app.maze);
  await fingers.tap(offset(middle, 150, 0));
  await fingers.stroke([middle, offset(middle, 2, 6)]);
  expect(await app.litKey()).toBeUndefined();
  await expectScreen(page, 'playing');
});

test('swipes steer from anywhere, and no touch scrolls, zooms or selects', async ({ app, fingers, page }) => {
  await app.play();
  const { width, height } = page.viewportSize()!;
  const score = await centreOf(page.locator('[data-hud="score"]'));
  const hub = await centreOf(app.pad);
  const pad = (await app.pad.boundingBox())!;
  for (const [place, start, dx, dy, key] of [
    ['the status bar', score, 0, 60, 'Down'],
    ['the left margin', { x: 4, y: hub.y }, 30, 0, 'Right'],
    ['the bottom margin', { x: 30, y: height - 4 }, 0, -60, 'Up'],
    ['the right margin', { x: width - 4, y: hub.y }, -30, 0, 'Left'],
    ['the gap above the pad', { x: hub.x, y: pad.y - 12 }, 0, 60, 'Down'],
    ['a gap between keys', offset(hub, 50, -50), -50, -30, 'Up'],
  ] as const) {
    await fingers.down(start);
    await fingers.move(offset(start, dx / 2, dy / 2));
    await fingers.move(offset(start, dx, dy));
    await fingers.up();
    expect(await app.litKey(), `from ${place}`).toBe(key);
  }

  for (const target of [score, score, hub, hub]) await fingers.tap(target);
  const middle = await centreOf(app.maze);
  await fingers.down(offset(middle, -20, 0));
  await fingers.down(offset(middle, 20, 0), 1);
  for (const spread of [60, 120, 180]) await fingers.move(offset(middle, spread, 0), 1);
  await fingers.up(1);
  await fingers.up();

  const view = await page.evaluate(() => ({
    scale: visualViewport!.scale,
    left: visualViewport!.pageLeft,
    top: visualViewport!.pageTop,
    scrolled: [...document.querySelectorAll('*')].filter((part) => part.scrollTop || part.scrollLeft).length,
    selected: String(getSelection()),
  }));
  expect(view).toEqual({ scale: 1, left: 0, top: 0, scrolled: 0, selected: '' });
  await expectScreen(page, 'playing');
});

test('the pad acts on press, and a thumb slides from key to key and past the rim', async ({
  app,
  fingers,
}) => {
  await app.play();
  await fingers.down(app.button('Up'));
  expect(await app.litKey()).toBe('Up');
  for (const key of ['Right', 'Down', 'Left']) {
    await fingers.move(app.button(key));
    expect(await app.litKey()).toBe(key);
  }
  // Towards the hub is a swipe to the right, but the thumb is still on the same key.
  await fingers.slide(offset(await centreOf(app.button('Left')), 20, 0));
  expect(await app.litKey()).toBe('Left');
  await fingers.move(app.maze);
  expect(await app.litKey()).toBe('Up');
});

test('a tap on Pause works straight after a flick', async ({ app, fingers, page }) => {
  await app.play();
  const pause = await centreOf(app.button('Pause'));
  const middle = await centreOf(app.maze);
  await fingers.down(middle);
  for (const dx of [50, 100, 150]) await fingers.move(offset(middle, dx, 0));
  await fingers.up();
  await fingers.tap(pause);
  await expectScreen(page, 'paused');
});
