import type { Page } from '@playwright/test';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { hidePage, readScreen, showPage } from './support/page.ts';
import { paintsMaze, spyOnCanvases } from './support/spies.ts';

test.use(LIGHTWEIGHT);

const CELL_AREA = 16 * 16;

declare const everyCanvas: Set<HTMLCanvasElement>;

async function keepEveryCanvas(page: Page) {
  await page.addInitScript(() => {
    const everyCanvas = new Set<HTMLCanvasElement>();
    Object.assign(window, { everyCanvas });
    const { prototype } = HTMLCanvasElement;
    const getContext = Reflect.get(prototype, 'getContext');
    Reflect.set(prototype, 'getContext', function (this: HTMLCanvasElement, ...values: unknown[]) {
      everyCanvas.add(this);
      return Reflect.apply(getContext, this, values);
    });
  });
}

test('eating a dot patches the maze and does not redraw it', async ({ app, clock, page }) => {
  const takeCalls = await spyOnCanvases(page);
  await app.play();
  expect(paintsMaze(await takeCalls())).toBe(true);

  await clock.run(900);
  expect(await app.score()).toBe(3);
  const allCalls = await takeCalls();
  expect(paintsMaze(allCalls)).toBe(false);
  // A sprite's own pixels are put once, when it first shows, with all its frames.
  const calls = allCalls.filter(({ isOnPage, isPart }) => isOnPage || isPart);
  expect(calls.filter(({ isOnPage }) => !isOnPage).map(({ area }) => area)).toEqual(Array(3).fill(CELL_AREA));
  expect(Math.max(...calls.map(({ area }) => area))).toBeLessThanOrEqual(4 * CELL_AREA);
  const areaPerFrame = calls.reduce((sum, { area }) => sum + area, 0) / 9;
  expect(areaPerFrame).toBeLessThan(40 * CELL_AREA);
});

test('the canvas rests for the last five ticks of Ready, and in no others', async ({ app, clock, page }) => {
  const takeCalls = await spyOnCanvases(page);
  await app.open();
  await page.keyboard.press('Enter');

  let frames = '';
  while ((await readScreen(page)) === 'ready') {
    await clock.runTicks(1);
    frames += (await takeCalls()).some(({ isOnPage }) => isOnPage) ? '#' : '.';
  }
  // The last frame is the first of play.
  expect(frames).toMatch(/^#{100,}\.{5}#$/);
});

test('the maze is back, less its eaten dots, after every canvas is wiped', async ({ app, clock, page }) => {
  await keepEveryCanvas(page);
  const wipe = () => page.evaluate(() => everyCanvas.forEach((canvas) => canvas.getContext('2d')!.reset()));
  await app.play();
  await clock.run(900);
  await hidePage(page);
  const picture = await app.picture();

  await wipe();
  expect(await app.picture()).not.toBe(picture);
  await showPage(page);
  expect(await app.picture()).toBe(picture);

  await wipe();
  await app.maze.dispatchEvent('contextrestored');
  expect(await app.picture()).toBe(picture);
});

test.describe('at three pixels to the point', () => {
  test.use({ deviceScaleFactor: 3 });

  test('fifty rotations leave no more canvas pixels than two', async ({ app, page }) => {
    await keepEveryCanvas(page);
    await app.play('?game=closeup&seed=1');
    const totals: number[] = [];
    for (let turn = 0; turn < 50; turn++) {
      await page.setViewportSize(turn % 2 ? { width: 320, height: 568 } : { width: 568, height: 320 });
      totals.push(
        await app.maze.evaluate(async (maze) => {
          // Observers are told in order, so by now the app's has been.
          await new Promise((resolve) => new ResizeObserver(resolve).observe(maze));
          return [...everyCanvas].reduce((sum, { width, height }) => sum + width * height, 0);
        }),
      );
    }
    expect(Math.max(...totals)).toBe(Math.max(...totals.slice(0, 2)));
    expect(Math.max(...totals)).toBeLessThan(1_000_000);
  });
});
