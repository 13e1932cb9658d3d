import type { Page } from '@playwright/test';
import axe from 'axe-core';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { performScript, scriptFor } from './support/games.ts';
import { expectScreen, hidePage, showPage } from './support/page.ts';

test.use(LIGHTWEIGHT);

const pictureOf = (page: Page) =>
  page.locator('.replay canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());

async function findViolations(page: Page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run({ resultTypes: ['violations'] }),
  );
  return violations.map(({ id }) => id);
}

test('a replay plays, seeks and ends on the score, and rests when it is not watched', async ({
  app,
  clock,
  page,
}) => {
  const expectNoFrames = async () => {
    const before = await clock.framesRequested();
    await clock.run(1000);
    expect(await clock.framesRequested()).toBe(before);
  };
  await app.play();
  await page.keyboard.press('ArrowLeft');
  await clock.runTo('over');
  const score = await app.score();
  expect(score).toBeGreaterThan(0);
  await app.button('Replay').tap();
  const scrubber = page.getByRole('slider', { name: 'Time' });
  const deaths = page.getByRole('button', { name: /^Death at/ });
  await expect(deaths).toHaveCount(3);
  await page.getByRole('radio', { name: '2×' }).tap();
  await clock.run(2200);
  await expect(scrubber).toHaveAttribute('aria-valuetext', /^0:04 of/);

  await hidePage(page);
  await expectNoFrames();
  await showPage(page);
  await expectNoFrames();

  await deaths.last().tap();
  await clock.run(25_000);
  await expectScreen(page, 'replay');
  await expect(scrubber).toHaveAttribute('aria-valuetext', /^(.+) of \1$/);
  await expect(page.locator('.replay .reading b').first()).toHaveText(String(score));
  await expectNoFrames();

  await scrubber.fill('20');
  const picture = await pictureOf(page);
  await scrubber.press('ArrowRight');
  await scrubber.press('End');
  expect(await pictureOf(page)).not.toBe(picture);
  await scrubber.fill('20');
  expect(await pictureOf(page)).toBe(picture);

  const canvas = await page.locator('.replay canvas').elementHandle();
  await app.button('Watch').tap();
  await page.goBack();
  await expectScreen(page, 'over');
  await expect.poll(() => canvas!.evaluate((element: HTMLCanvasElement) => element.width)).toBe(0);
  await clock.run(19_000);
  await expectScreen(page, 'over');
  await clock.run(1500);
  await expectScreen(page, 'attract');
});

test('the map shows the whole of Close-up, by keyboard and in high contrast', async ({
  app,
  clock,
  page,
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce', contrast: 'more' });
  await app.play('?game=closeup&seed=1');
  await clock.runTo('over');
  await app.button('Replay').press('Enter');
  // Nothing moves until it is asked to.
  await expect(app.button('Watch')).toBeVisible();
  expect(await findViolations(page)).toEqual([]);
  const watched = await pictureOf(page);

  await app.button('Map').press('Enter');
  await expect(page.getByRole('img', { name: 'Map of where you went. Deaths: 3' })).toBeVisible();
  const crossPixels = await page.locator('.replay canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { data } = canvas.getContext('2d')!.getImageData(0, 0, canvas.width, canvas.height);
    return new Uint32Array(data.buffer).filter((pixel) => pixel === 0xff2f10e0).length;
  });
  expect(crossPixels).toBeGreaterThan(0);
  expect(await findViolations(page)).toEqual([]);
  await app.button('Map').press('Enter');
  expect(await pictureOf(page)).toBe(watched);

  await page.keyboard.press('Escape');
  await expect(app.button('Replay')).toBeFocused();
  await app.button('Menu').press('Enter');
  await expectScreen(page, 'attract');
  await expect(app.button('Play')).toBeFocused();
});

test('each level played has a map, which leads to its deaths', async ({ app, clock, page }) => {
  const script = scriptFor('pocket', ({ level }) => level === 2);
  await app.open(`?game=pocket&seed=${script.seed}`);
  await page.keyboard.press('Enter');
  await performScript(page, clock, script);
  await clock.runTo('over');
  await app.button('Replay').tap();
  await app.button('Map').tap();
  const first = await pictureOf(page);
  await page.getByRole('radiogroup', { name: 'Level' }).getByRole('radio', { name: '2' }).tap();
  expect(await pictureOf(page)).not.toBe(first);
  await page
    .getByRole('button', { name: /^Death at/ })
    .last()
    .tap();
  await expect(app.button('Pause')).toBeVisible();
  await expect(page.locator('.replay .reading').nth(1)).toHaveText('Level2');
});
