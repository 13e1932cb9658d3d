import { fileURLToPath } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import axe from 'axe-core';
import { build, type Rolldown } from 'vite';
import { gameAssets } from '../../src/build/game-assets.ts';
import { Fingers } from './support/fingers.ts';
import type * as EditorAlone from './support/editor-alone.ts';

declare const editorAlone: typeof EditorAlone;

test.use({ deviceScaleFactor: 1, viewport: { width: 320, height: 400 } });

let code: string;
test.beforeAll(async () => {
  const entry = fileURLToPath(new URL('support/editor-alone.ts', import.meta.url));
  const [bundle] = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [gameAssets()],
    define: { 'process.env.NODE_ENV': '"production"' },
    build: { write: false, lib: { entry, name: 'editorAlone', formats: ['iife'] } },
  })) as Rolldown.RolldownOutput[];
  code = bundle!.output[0].code;
});

async function openEditor(page: Page, side: number, walls: 'blocks' | 'lines' = 'blocks') {
  await page.setContent('<!doctype html><meta name="viewport" content="width=device-width"><main></main>');
  await page.addScriptTag({ content: code });
  await page.evaluate((given) => editorAlone.open(given.side, given.walls), { side, walls });
  const paper = async () => (await page.locator('.maze-view').boundingBox())!;
  await expect.poll(async () => (await paper()).width).toBeGreaterThan(100);
  const fingers = await Fingers.on(page);
  /** The middle of a cell. */
  const at = async (column: number, row: number) => {
    const { x, y, width } = await paper();
    return { x: x + ((column + 0.5) * width) / side, y: y + ((row + 0.5) * width) / side };
  };
  return {
    fingers,
    at,
    cellSize: async () => (await paper()).width / side,
    press: (name: string) => page.getByRole('button', { name, exact: true }).click(),
    row: (index: number) => page.evaluate((given) => editorAlone.row(given), index),
    changes: () => page.evaluate(() => editorAlone.changes()),
    looksFresh: () => page.evaluate(() => editorAlone.looksFresh()),
    /** One event for each cell named, as the fastest finger would send. */
    flick: async (first: [number, number], ...rest: [number, number][]) => {
      await fingers.down(await at(...first));
      for (const cell of rest) await fingers.move(await at(...cell));
      await fingers.up();
    },
  };
}

test('a finger draws with every tool, and undoes by stroke', async ({ page }) => {
  const { flick, press, row, changes, looksFresh } = await openEditor(page, 11);
  await press('Mirror');
  await flick([2, 2], [4, 2]);
  expect(await row(2)).toBe('#.###.###.#');
  for (const [column, tool] of ['Tunnel', 'Yummy', 'Ghost', 'Barrier', 'Erase', 'Start'].entries()) {
    await press(tool);
    await flick([column, 5]);
  }
  expect(await row(5)).toBe(' oG= P =Go ');
  await press('Undo');
  expect(await row(5)).toBe(' oG= . =Go ');
  await press('Redo');
  expect(await row(5)).toBe(' oG= P =Go ');
  expect(await changes()).toBe(9);
  expect(await looksFresh()).toBe(true);
});

test('thin walls shut in a dot, which is named and shown until the eraser frees it', async ({ page }) => {
  const { flick, press, at, cellSize, looksFresh } = await openEditor(page, 30, 'lines');
  await press('Thin wall');
  await flick([24.5, 2.5], [26.5, 2.5], [26.5, 4.5], [24.5, 4.5], [24.5, 2.5]);
  expect(await looksFresh()).toBe(true);
  await page.getByRole('button', { name: 'row 4, column 26' }).click();
  expect(await cellSize()).toBeGreaterThanOrEqual(20);
  expect((await at(25, 3)).x).toBeLessThan(320);

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() =>
    (window as unknown as { axe: typeof axe }).axe.run('main'),
  );
  expect(violations).toEqual([]);

  await press('Erase');
  await flick([25, 3], [23, 3]);
  await expect(page.getByText('Ready to play.')).toBeVisible();
});

test('two fingers zoom to cells that a finger can hit, and leave no mark', async ({ page }) => {
  const { fingers, cellSize, changes, press, looksFresh } = await openEditor(page, 40);
  await fingers.down({ x: 150, y: 120 });
  await fingers.down({ x: 170, y: 120 }, 1);
  await fingers.move({ x: 300, y: 120 }, 1);
  await fingers.move({ x: 20, y: 120 });
  await fingers.up(1);
  await fingers.move({ x: 90, y: 60 });
  await fingers.up();
  expect(await cellSize()).toBeGreaterThanOrEqual(44);
  expect(await changes()).toBe(0);
  await press('Zoom out');
  expect(await cellSize()).toBeLessThan(44);
  expect(await looksFresh()).toBe(true);
});

test('the keys and the mouse do it all, and a wiped canvas is painted again', async ({ page }) => {
  const { row, at, cellSize, looksFresh } = await openEditor(page, 9);
  for (const key of ['Tab', 'Space', 'ArrowLeft', '3', 'Space', 'Shift+ArrowLeft'])
    await page.keyboard.press(key);
  expect(await row(4)).toBe('#.oo#...#');
  await page.keyboard.press('Control+z');
  expect(await row(4)).toBe('#..o#...#');
  await page.keyboard.press('Control+y');
  const { x, y } = await at(6, 4);
  await page.mouse.click(x, y);
  expect(await row(4)).toBe('#.oo#.o.#');

  await page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    canvas.getContext('2d')!.reset();
    canvas.dispatchEvent(new Event('contextrestored'));
  });
  expect(await looksFresh()).toBe(true);

  const before = await cellSize();
  await page.mouse.wheel(0, -200);
  await expect.poll(cellSize).toBeGreaterThan(before);
});
