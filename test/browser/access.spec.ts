import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { GAMES, performScript, scriptFor } from './support/games.ts';
import { expectScreen, readHud } from './support/page.ts';

test.use(LIGHTWEIGHT);

const PANELS = ['Controls', 'About', 'Scores', 'Settings'];

async function expectNoViolation(page: Page, where: string) {
  // Evaluated, as the page's policy would refuse a script tag.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const violations = await page.evaluate(async () => {
    const results = await (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] });
    return results.violations.flatMap(({ id, nodes }) =>
      nodes.map(({ html }) => `${id}: ${html.slice(0, 120)}`),
    );
  });
  expect.soft(violations, where).toEqual([]);
}

const pick = (page: Page, setting: string, name: string) =>
  page.getByRole('radiogroup', { name: setting }).getByRole('radio', { name }).check();

for (const [place, { id, name }] of GAMES.entries()) {
  test(`axe finds nothing on any screen of ${name}`, async ({ app, clock, page }) => {
    // Text that is fading in has no contrast yet.
    await page.emulateMedia({ reducedMotion: 'reduce', contrast: place % 2 ? 'more' : 'no-preference' });
    await app.open(`?game=${id}&seed=1`);
    await expectNoViolation(page, 'title');
    // Only the first two differ from game to game.
    for (const panel of place < 2 ? PANELS : PANELS.slice(0, 2)) {
      await app.button(panel).click();
      await expect(page.getByRole('dialog')).toBeVisible();
      if (panel === 'Settings') await page.getByText('Contrast').first().waitFor();
      await expectNoViolation(page, panel);
      await app.button('Back').click();
      await expectScreen(page, 'attract');
    }
    for (const [titlePage, seconds] of Object.entries({ cast: 10.5, scores: 8, demo: 6 }).slice(
      0,
      place ? 1 : 3,
    )) {
      await clock.run(seconds * 1000);
      await expectNoViolation(page, titlePage);
    }
    await app.button('Play').click();
    await expectNoViolation(page, 'ready');
    await clock.runTo('playing');
    await expectNoViolation(page, 'playing');
    await page.keyboard.press('p');
    await expectNoViolation(page, 'paused');
    await page.keyboard.press('p');
    await clock.runTo('over');
    await expectNoViolation(page, 'over');
  });
}

test.describe('on an iPhone', () => {
  test.use({ userAgent: 'iPhone' });

  test('axe finds nothing in the steps to install, or on a win', async ({ app, clock, page }) => {
    const script = scriptFor('beans', ({ phase }) => phase === 'won');
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await app.open(`?game=beans&seed=${script.seed}`);
    await app.button('Install').click();
    await expectNoViolation(page, 'install');
    await app.button('Back').click();
    await app.button('Play').click();
    await performScript(page, clock, script);
    await expect(page.locator('[aria-live=polite]')).toContainText('Full of beans!');
    await expectNoViolation(page, 'won');
  });
});

test('the focus always has a home, and in play Enter and Space press nothing', async ({
  app,
  clock,
  page,
}) => {
  const { keyboard } = page;
  const maze = page.getByRole('img', { name: 'The maze' });
  const focused = page.locator(':focus-visible');
  await app.open();
  for (const panel of PANELS) {
    await app.button(panel).focus();
    await keyboard.press('Enter');
    await expect(app.button('Back')).toBeFocused();
    await (panel === 'About' ? page.goBack() : keyboard.press('Escape'));
    await expect(app.button(panel)).toBeFocused();
  }
  await app.button('Play').focus();
  await keyboard.press('Enter');
  await expect(maze).toBeFocused();
  await clock.runTo('playing');
  await keyboard.press('Enter');
  await keyboard.press('Space');
  await expectScreen(page, 'playing');

  await keyboard.press('p');
  await expect(focused).toHaveText('Resume');
  await expect(focused).toHaveCSS('outline-style', 'solid');
  await keyboard.press('Space');
  await expect(maze).toBeFocused();
  await clock.runTo('over');
  await expect(focused).toBeVisible();
  await expect(maze).not.toBeFocused();
  await clock.runTo('attract');
  await expect(focused).toHaveText('Play');
});

test('a screen reader hears of a person’s game, and nothing of the demo', async ({ app, clock, page }) => {
  await app.open();
  const region = page.locator('[aria-live=polite]');
  const heard = await region.evaluateHandle((element) => {
    const lines: string[] = [];
    new MutationObserver(() => lines.push(element.textContent)).observe(element, {
      childList: true,
      subtree: true,
    });
    return lines;
  });
  await clock.run(20_000);
  await page.keyboard.press('Enter');
  await page.keyboard.press('p');
  await page.keyboard.press('p');
  await clock.runTo('over');
  const start = 'Pocket. Level 1. 3 lives. Get ready.';
  expect(await heard.jsonValue()).toEqual([
    start,
    'Paused. Score 0, 3 lives.',
    start,
    'Caught. 2 lives left.',
    'Caught. 1 life left.',
    'Caught.',
    `Game over. Score ${await app.score()}. New best!`,
  ]);
});

test('a screen reader hears as many spare lives as are shown', async ({ app, page }) => {
  await app.play('?game=rescue&seed=1');
  await expect(page.locator('#life-icons i')).toHaveCount(2);
  expect(await page.locator('.lives').ariaSnapshot()).toBe('- paragraph: Spare 2');
  expect(await readHud(page, 'lives')).toBe(3);
});

test('a notice is seen and heard over a panel', async ({ app, page }) => {
  await app.open('?game=nonsense');
  await app.button('About').click();
  await expect(page.getByRole('status')).toHaveCount(1);
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText(/\w/);
  await expect(page.getByRole('status')).toBeInViewport({ ratio: 1 });
});

test('Back closes, pauses and goes home, keeps the run, and then leaves', async ({ app, clock, page }) => {
  const back = async (screen: string) => {
    await page.evaluate(() => history.back());
    await expectScreen(page, screen);
  };
  const settledAt = (depth: number) =>
    page.waitForFunction((wanted) => (history.state?.depth ?? 0) === wanted, depth, { polling: 10 });
  await app.open();
  const entries = await page.evaluate(() => history.length);
  await app.button('About').click();
  await back('attract');

  await app.button('Play').click();
  await clock.run(3500);
  for (let round = 0; round < 5; round++) for (const key of ['p', 'p']) await page.keyboard.press(key);
  await settledAt(2);
  await back('paused');
  const score = await app.score();
  await app.button('Settings').click();
  await back('paused');
  await back('attract');
  await app.button('Continue').click();
  expect(await readHud(page, 'score')).toBe(score);

  await clock.runTo('over');
  await settledAt(1);
  await back('attract');
  expect(await page.evaluate(() => history.length)).toBe(entries + 2);

  await app.button('Play').click();
  await page.reload();
  await expectScreen(page, 'attract');
  await clock.run(500);
  await settledAt(0);
  await page.goBack();
  expect(page.url()).toBe('about:blank');
});

test('contrast and motion follow the system at once, also while paused', async ({ app, clock, page }) => {
  await app.play('?game=craft&seed=1');
  await clock.run(500);
  await page.keyboard.press('p');
  await page.emulateMedia({ contrast: 'more' });
  await expect(page.locator('#app')).toHaveCSS('background-color', 'rgb(0, 0, 0)');
  const shareOfBlack = () =>
    app.maze.evaluate((canvas: HTMLCanvasElement) => {
      const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
      const pixels = new Uint32Array(data.buffer);
      return pixels.filter((pixel) => pixel === 0xff000000).length / pixels.length;
    });
  expect(await shareOfBlack()).toBeGreaterThan(0.6);
  await page.emulateMedia({ contrast: 'no-preference' });
  await expect.poll(shareOfBlack).toBeLessThan(0.05);

  await page.keyboard.press('q');
  const animations = () => page.evaluate(() => document.getAnimations().length);
  await expect.poll(animations).toBeGreaterThan(0);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(animations).toBe(0);
  await app.button('Settings').click();
  await pick(page, 'Motion', 'Full');
  await pick(page, 'Flashing', 'Full');
  await expect.poll(animations).toBeGreaterThan(0);
});

test('each setting redraws a paused game, and can be taken back', async ({ app, clock, page }) => {
  const script = scriptFor(
    'closeup',
    ({ frightTicks, ghosts }) =>
      frightTicks > 0 && ghosts.some(({ status, place }) => status === 'weak' && place === 'maze'),
  );
  await app.open(`?game=closeup&seed=${script.seed}`);
  await page.keyboard.press('Enter');
  await performScript(page, clock, script);
  await page.keyboard.press('p');
  await app.button('Settings').click();
  const shapes = page.getByRole('switch', { name: 'Ghost shapes' });
  const picture = () => page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  await shapes.check();
  const badged = await picture();
  await shapes.uncheck();
  const usual = await picture();
  await pick(page, 'Contrast', 'High');
  expect(new Set([usual, badged, await picture()]).size).toBe(3);
  await pick(page, 'Contrast', 'Normal');
  expect(await picture()).toBe(usual);
});
