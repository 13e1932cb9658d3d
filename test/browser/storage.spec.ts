import { readFileSync } from 'node:fs';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { findLayoutFaults, NO_INSETS } from './support/layout.ts';
import { expectScreen } from './support/page.ts';
import {
  BEANS,
  exportBackup,
  importBackup,
  readScores,
  SAMPLE,
  seed,
  steerAndRun,
} from './support/records.ts';

test.use(LIGHTWEIGHT);

for (const [fault, spoil] of Object.entries({
  'reading localStorage throws': () =>
    void Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
  'writes throw': () => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
})) {
  test(`when ${fault}, the game plays, and a notice stands with Export`, async ({ app, clock, page }) => {
    await page.addInitScript(spoil);
    await app.play(BEANS);
    await expect(page.getByText('Not saved')).toBeVisible();
    await steerAndRun(page, clock);
    await page.keyboard.press('q');
    await clock.run(9000);
    await app.button('Continue').tap();
    await clock.runTo('over');
    await expect(page.getByText('New best!', { exact: true })).toBeVisible();
    expect(await exportBackup(page)).toContain('score:beans:');
  });
}

test('with junk in every key the game plays, and an impossible save is set aside', async ({ app, page }) => {
  const lost = SAMPLE['pocket-pac:save:pocket']!.replace(/"pacman":\{"x":\d+/, '"pacman":{"x":9999');
  await seed(page, {
    ...Object.fromEntries(Object.keys(SAMPLE).map((key) => [key, '{junk'])),
    'pocket-pac:save:pocket': lost,
  });
  await app.play('');
  await expect(page.getByText('A saved game was damaged')).toBeVisible();
  expect(await page.evaluate(() => Object.fromEntries(Object.entries(localStorage)))).toMatchObject({
    'pocket-pac:junk:save:pocket': lost,
    'pocket-pac:junk:settings': '{junk',
  });
});

test('an export carries everything to an empty phone, and a wrong file is refused', async ({ app, page }) => {
  await seed(page, SAMPLE);
  await app.open();
  await app.button('Settings').tap();
  const backup = await exportBackup(page);
  await page.evaluate(() => localStorage.clear());

  for (const [text, report] of [
    ['name,score', 'not a Pocket Pac backup'],
    [backup, '3 scores, 1 maze, 5 saved games'],
  ] as const) {
    await importBackup(page, text);
    await expect(page.getByText(report)).toBeInViewport();
  }
  await app.button('Back').tap();
  await expect(page.locator('#record')).toHaveText('1480');
  await app.button('Continue').tap();
  expect(await app.score()).toBe(317);
});

test('with the quota full, a score waits under a notice until a maze is deleted', async ({
  app,
  clock,
  page,
}) => {
  await app.open(BEANS);
  await page.evaluate(() => {
    const store = (length: number) =>
      localStorage.setItem(
        'pocket-pac:maze:vast',
        JSON.stringify({ version: 1, data: { name: 'Vast', text: '.'.repeat(length) } }),
      );
    for (let step = 2 ** 23, length = 0; step >= 1; step /= 2) {
      try {
        store(length + step);
        length += step;
      } catch {}
    }
  });
  await page.keyboard.press('Enter');
  await clock.runTo('playing');
  await steerAndRun(page, clock);
  await clock.runTo('over');
  const score = await app.score();
  await clock.runTo('attract');
  await expect(page.getByRole('alert')).toContainText('Not saved');
  expect(await readScores(page)).toEqual([]);
  await app.button('Mazes').tap();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Not saved');
  await app.button('Delete Vast').tap();
  await expect(page.getByRole('alert')).toBeHidden();
  expect(await readScores(page)).toMatchObject([{ score }]);
});

test('the error screen offers Export while anything is unsaved', async ({ app, faults, page }) => {
  await app.play();
  await page.evaluate(() => {
    Storage.prototype.setItem = CanvasRenderingContext2D.prototype.drawImage = () => {
      throw new Error('Provoked');
    };
  });
  await page.keyboard.press('q');
  await expectScreen(page, 'error');
  expect(await exportBackup(page.getByRole('dialog'))).toContain('"save:pocket:');
  faults.length = 0;
});

test('a damaged maze and one from a later version are listed, and their text is offered', async ({
  app,
  page,
}) => {
  const damaged = SAMPLE['pocket-pac:maze:mxu8h2i0-5ef9n']!.slice(0, -3);
  await seed(page, { 'pocket-pac:maze:a': damaged, 'pocket-pac:maze:b': '{"version":2}' });
  await app.open();
  await app.button('Mazes').tap();
  await expect(page.getByRole('listitem')).toHaveText(['A damaged maze', 'A maze from a later version']);
  await page.setViewportSize({ width: 320, height: 568 });
  expect(await findLayoutFaults(page, NO_INSETS, 'dialog .rows')).toEqual([]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    app.button('Save its text').first().tap(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(damaged);
  await app.button('Show its text').first().tap();
  await app.button('Keep').tap();
  await expect(page.getByLabel('Name')).toHaveValue('Ring');
});

test('persistent storage is asked for once there is a save, and not during play', async ({
  app,
  clock,
  page,
}) => {
  let requests = 0;
  await page.exposeFunction('persist', () => ++requests > 0);
  await page.addInitScript(() => (navigator.storage.persist = () => Reflect.get(window, 'persist')()));
  await app.play();
  await clock.run(3500);
  expect(requests).toBe(0);
  for (const key of ['p', 'q']) await page.keyboard.press(key);
  await expectScreen(page, 'attract');
  await expect.poll(() => requests).toBe(1);
});
