import type { Page } from '@playwright/test';
import { centreOf } from './support/fingers.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { button, expectAccessible, openMazes, panel, press } from './support/mazes.ts';
import { expectScreen } from './support/page.ts';
import { readRecords } from './support/records.ts';

test.use({ ...LIGHTWEIGHT, viewport: { width: 320, height: 568 } });

const TILES = ['111111111', '170000001', '101101101', '100000071', '111111111'];
const asArray = (rows: string[]) =>
  `[\n${rows.map((row) => `  [${row.split('').join(', ')}],`).join('\n')}\n]`;
const field = (page: Page) => page.getByLabel('The maze as text');
const symbol = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Legend' }).getByRole('button', { name: `${name} ×` });

test('a guessed legend is corrected by taps, which outlast a trial and are kept', async ({
  fingers,
  page,
}) => {
  await openMazes(page, 'Import');
  await field(page).fill(`// 1 = wall, 0 = dot\nconst map = ${asArray(TILES)};`);
  await expect(panel(page)).toContainText('What each symbol means is a guess.');
  await expect(symbol(page, '7')).toHaveAccessibleName('7 ×2 yummy');
  await expectAccessible(page);
  await page.locator('.panel-body').evaluate((body) => body.scrollBy(0, 300));
  const place = await centreOf(symbol(page, '7'));
  await fingers.tap(place);
  await fingers.tap(place);
  await expect(panel(page)).toContainText('Yummies: 0. Ghosts: 2.');
  expect(await centreOf(symbol(page, '7'))).toEqual(place);
  await expect(page.getByRole('img', { name: 'A maze of 9 by 5' })).toBeInViewport();

  await press(page, 'Rules Pocket', 'Play');
  await expectScreen(page, 'ready');
  await page.keyboard.press('q');
  await expect(symbol(page, '7')).toHaveAccessibleName(/ghost/);
  await press(page, 'Keep');
  expect(await readRecords(page, 'maze')).toEqual([
    { name: 'Untitled', rules: 'beans', text: '#########\n#G......#\n#.##.##.#\n#......G#\n#########\n' },
  ]);
  await press(page, 'Back', 'Import');
  await expect(field(page)).toHaveValue('');
});

test('the player picks one of two mazes', async ({ page }) => {
  await openMazes(page, 'Import');
  await field(page).fill(`one = ${asArray(TILES)}\ntwo = ${asArray(TILES.toSpliced(2, 0, TILES[2]!))}`);
  await expect(panel(page)).toContainText(/Maze 1 of 2.*9×5/);
  await press(page, 'Next maze');
  await expect(panel(page)).toContainText(/Maze 2 of 2.*9×6/);
});

test('why a maze cannot be played is in view on the smallest screen, and an empty file is named as one', async ({
  page,
}) => {
  await openMazes(page, 'Import');
  await field(page).fill(['#####', '#P.G#', ...Array(20).fill('#####'), '#...#', '#####'].join('\n'));
  await expect(page.getByRole('alert')).toHaveText('Pacman cannot reach the dot at row 23, column 2.');
  await expect(page.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await page
    .locator('[type=file]')
    .setInputFiles({ name: 'maze.txt', mimeType: 'text/plain', buffer: Buffer.from('\n') });
  await expect(page.getByRole('alert')).toHaveText('That file is empty.');
});

test('a new player is offered mazes of ours, which are played and copied under their own rules', async ({
  page,
}) => {
  await openMazes(page, 'Citadel');
  await expect(button(page, 'Rules Rescue')).toBeVisible();
  expect(await readRecords(page, 'maze')).toEqual([]);
  await press(page, 'Keep', 'Rules Rescue');
  expect(await readRecords(page, 'maze')).toMatchObject([{ name: 'Citadel', rules: 'closeup' }]);
});

test('a long list holds only the rows near the screen, and scrolls to its end', async ({ page }) => {
  await page.addInitScript(() => {
    for (let at = 100; at < 440; at++) {
      const data = { name: `Ring ${at}`, text: '#####\n#P.G#\n#####\n' };
      localStorage.setItem(`pocket-pac:maze:${at}`, JSON.stringify({ version: 1, data }));
    }
  });
  await openMazes(page);
  await expect(button(page, 'Open Ring 439')).toBeInViewport();
  await page.getByRole('heading', { name: 'Ours, to play or copy' }).scrollIntoViewIfNeeded();
  await expect(button(page, 'Open Ring 100').locator('canvas')).toBeInViewport();
  expect(await page.getByRole('listitem').count()).toBeLessThan(20);
});
