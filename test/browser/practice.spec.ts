import type { Page } from '@playwright/test';
import axe from 'axe-core';
import type { App } from './support/app.ts';
import type { Clock } from './support/clock.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { GAMES, performScript, scriptFor } from './support/games.ts';
import { findLayoutFaults, NO_INSETS } from './support/layout.ts';
import { expectScreen, readHud } from './support/page.ts';

test.use(LIGHTWEIGHT);

async function practise(app: App, clock: Clock) {
  await app.button('Practice').click();
  await app.button('Start').click();
  await clock.run(0);
}

const store = (page: Page, name: string, data: object) =>
  page.addInitScript(([key, text]) => localStorage.getItem(key) ?? localStorage.setItem(key, text), [
    `pocket-pac:${name}`,
    JSON.stringify({ version: 1, data }),
  ] as const);

const readRecords = (page: Page, kinds: RegExp) =>
  page.evaluate(
    (names) =>
      Object.entries(localStorage)
        .filter(([key]) => names.test(key))
        .sort(([one], [other]) => one.localeCompare(other)),
    kinds,
  );

async function findViolations(page: Page) {
  await page.evaluate(axe.source);
  return page.evaluate(async () => {
    const { violations } = await (window as unknown as { axe: typeof axe }).axe.run();
    return violations.map(({ id }) => id);
  });
}

test('practice starts on a level reached, leaves the save and scores alone, and can be repeated', async ({
  app,
  clock,
  page,
}) => {
  await store(page, 'score:pocket:old', { score: 5, level: 3, time: 1, speed: 100, initials: '' });
  await app.play();
  await page.keyboard.press('ArrowLeft');
  await clock.run(500);
  await page.keyboard.press('q');
  const kept = await readRecords(page, /:(save|score):/);
  expect(kept).toHaveLength(2);

  await app.button('Practice').click();
  await expect(page.getByRole('dialog').getByText('Level 3')).toBeVisible();
  await app.button('Lower').click();
  await app.button('Start').click();
  await clock.runTo('playing');
  expect(await readHud(page, 'level')).toBe(2);
  await page.keyboard.press('ArrowLeft');
  await clock.runTo('over');
  expect(await readRecords(page, /:(save|score):/)).toEqual(kept);

  await app.button('Practise again').click();
  await expect(app.button('Rewind')).toBeVisible();
  expect(await readHud(page, 'level')).toBe(2);
  await page.keyboard.press('q');
  await app.button('Play').click();
  await expect(app.button('Rewind')).toBeHidden();
  expect(await readHud(page, 'level')).toBe(1);
});

for (const { id, name } of GAMES) {
  test(`a finger rewinds ${name} to its first picture, with the paths on or off`, async ({
    app,
    clock,
    fingers,
    page,
  }) => {
    await app.open(`?game=${id}&seed=1`);
    await practise(app, clock);
    const first = await app.picture();
    await fingers.tap(app.button('Ghost paths'));
    await clock.runTo('playing');
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight']) {
      await page.keyboard.press(key);
      await clock.run(500);
    }
    expect(await app.score()).toBeGreaterThan(0);
    await fingers.down(app.button('Rewind'));
    await clock.run(2500);
    expect(await app.score()).toBe(0);
    expect(await app.picture()).not.toBe(first);
    await page.keyboard.press('g');
    await clock.run(100);
    expect(await app.picture()).toBe(first);
    await fingers.up();
    await clock.runTo('playing');
  });
}

test('R goes back through a change of level, which stays reached', async ({ app, clock, page }) => {
  const script = scriptFor('pocket', ({ level }) => level === 2);
  await app.open(`?game=pocket&seed=${script.seed}`);
  await practise(app, clock);
  await performScript(page, clock, script);
  expect(await readHud(page, 'level')).toBe(2);
  await page.keyboard.down('r');
  await clock.run(2000);
  await page.keyboard.up('r');
  expect(await readHud(page, 'level')).toBe(1);
  expect(await app.score()).toBeLessThan(script.score);
  await clock.runTo('playing');
  await page.keyboard.press('q');
  await app.button('Practice').click();
  await expect(page.getByRole('dialog').getByText('Level 2')).toBeVisible();
});

test('the last death waits for a rewind, by gamepad too, and a pause stops one', async ({
  app,
  clock,
  page,
}) => {
  const holdB = (pressed: boolean) =>
    page.evaluate((isDown) => {
      const buttons = [{ pressed: false }, { pressed: isDown }];
      Object.assign(navigator, { getGamepads: () => [{ index: 0, buttons, axes: [] }] });
    }, pressed);
  await app.open('?game=beans&seed=1');
  await practise(app, clock);
  await page.keyboard.press('ArrowLeft');
  await expect
    .poll(async () => (await clock.run(2000), page.getByText('Rewind?').isVisible()), { intervals: [0] })
    .toBe(true);
  await holdB(true);
  await clock.run(1000);
  await page.keyboard.press('p');
  const paused = await app.picture();
  await holdB(false);
  await clock.run(5000);
  expect(await app.picture()).toBe(paused);
  await expectScreen(page, 'paused');
  await app.button('Resume').click();
  await clock.runTo('playing');
  expect(await readHud(page, 'lives')).toBe(1);
  await clock.runTo('over');
});

test('the chance to rewind waits through a pause, and R given to Down leaves Rewind another key', async ({
  app,
  clock,
  page,
}) => {
  await store(page, 'settings', { keys: { down: { name: 'R', place: 'KeyR' } } });
  await app.open('?game=beans&seed=1');
  await app.button('Controls').click();
  await expect(page.getByText('E, gamepad B')).toBeAttached();
  await app.button('Back').click();
  await app.button('Practice').click();
  await expect(page.getByText('Key E, gamepad B')).toBeVisible();
  await app.button('Start').click();
  await expect
    .poll(async () => (await clock.run(1000), page.getByText('Rewind?').isVisible()), { intervals: [0] })
    .toBe(true);
  await page.keyboard.press('p');
  await clock.run(10_000);
  await page.keyboard.press('p');
  await clock.run(2500);
  await expect(page.getByText('Rewind?')).toBeVisible();
  await page.keyboard.press('e');
  await clock.run(2000);
  await expect(page.getByText('Rewind?')).toBeHidden();
  expect(await readHud(page, 'lives')).toBe(1);
});

test('slow motion halves the game speed that is set, in practice only', async ({ app, clock, page }) => {
  await store(page, 'settings', { speed: 50 });
  await app.open();
  await practise(app, clock);
  await page.keyboard.press('t');
  await expect(app.button('Slow motion')).toHaveAttribute('aria-pressed', 'true');
  const slowed = await clock.runTo('playing');
  await page.keyboard.press('q');
  await app.button('Play').click();
  const usual = await clock.runTo('playing');
  expect(slowed / usual).toBeCloseTo(2, 0);
  expect(usual).toBeGreaterThan(2000);
});

for (const padPlace of ['auto', 'left', 'right']) {
  test(`the aids fit beside the pad, Action and Pause with the pad place ${padPlace}`, async ({
    app,
    clock,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion: 'reduce', contrast: padPlace === 'left' ? 'more' : null });
    await store(page, 'settings', { padPlace });
    await store(page, 'reached:rescue', { level: 99 });
    await app.open('?game=rescue');
    await app.button('Practice').click();
    await expect(page.getByRole('dialog').getByText('Floor 5')).toBeVisible();
    expect(await findViolations(page)).toEqual([]);
    await app.button('Start').click();
    await clock.runTo('playing');
    expect(await findViolations(page)).toEqual([]);
    for (const [width, height] of [
      [320, 568],
      [568, 320],
      [390, 844],
      [844, 390],
    ] as const) {
      await page.keyboard.press('p');
      await page.setViewportSize({ width, height });
      await clock.run(100);
      expect.soft(await findLayoutFaults(page, NO_INSETS), `paused at ${width}`).toEqual([]);
      await app.button('Resume').click();
      await clock.runTo('playing');
      expect.soft(await findLayoutFaults(page, NO_INSETS), `at ${width}`).toEqual([]);
    }
  });
}
