import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { Clock } from './support/clock.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { findLayoutFaults, NO_INSETS } from './support/layout.ts';
import { expectScreen, hidePage, readHud, readScreen } from './support/page.ts';
import { openTab } from './support/tabs.ts';

test.use(LIGHTWEIGHT);

const SAMPLE: Record<string, string> = JSON.parse(
  readFileSync(new URL('../samples/version-1/storage.json', import.meta.url), 'utf8'),
);
/** One life, so that a game is soon over. */
const BEANS = '?game=beans&seed=1';

const readSave = (page: Page, id = 'pocket') =>
  page.evaluate((key) => JSON.parse(localStorage.getItem(key) ?? '{}').data, `pocket-pac:save:${id}`);
const readScores = (page: Page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith('pocket-pac:score:'))
      .map(([, text]) => JSON.parse(text).data),
  );

/** Fills storage before the app's first visit only. */
const seed = (page: Page, items: Record<string, string>) =>
  page.addInitScript((all) => localStorage.length > 0 || Object.assign(localStorage, all), items);

async function steerAndRun(page: Page, clock: Clock, ms = 600) {
  for (const key of ['ArrowRight', 'ArrowUp']) {
    await page.keyboard.press(key);
    await clock.run(ms / 2);
  }
}

test('hidden and killed, a game continues tick for tick, with the turns that were waiting', async ({
  app,
  clock,
  page,
}) => {
  await app.play();
  await steerAndRun(page, clock);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowLeft');
  await hidePage(page);
  const saved = await readSave(page);
  expect(saved.input.waiting).toEqual([3, 0]);

  // The first tab is sent no further event.
  const next = await openTab(page);
  await next.app.open('');
  await next.app.button('Continue').tap();
  await expectScreen(next.page, 'ready');
  await expect(next.page.locator('#banner span')).toHaveText('3');
  expect([await next.app.score(), await next.app.litKey()]).toEqual([saved.state.score, 'Left']);

  await page.keyboard.press('Enter');
  const ends: { tick: number }[] = [];
  for (const tab of [{ page, clock }, next]) {
    await tab.clock.run(5000);
    await tab.page.keyboard.press('p');
    ends.push((await readSave(tab.page)).state);
  }
  expect(ends[0]!.tick).toBeGreaterThan(saved.state.tick + 200);
  expect(ends[1]).toEqual(ends[0]);
});

test('a game is saved every few seconds and at a death, and never while it stands still', async ({
  app,
  clock,
  page,
}) => {
  await app.play();
  await clock.run(3000);
  expect((await readSave(page)).state.phase).toBe('playing');
  await clock.run(600_000, '#life-icons .lost');
  expect((await readSave(page)).state).toMatchObject({ lives: 2, phase: 'ready', phaseTicks: 0 });
  await page.keyboard.press('p');
  await page.evaluate(() => localStorage.removeItem('pocket-pac:save:pocket'));
  await clock.run(10_000);
  await hidePage(page);
  expect(await readSave(page)).toBeUndefined();
});

test('a save outlasts Quit, another game and a stray Play, and leaves its score when replaced', async ({
  app,
  clock,
  page,
}) => {
  await app.play();
  await steerAndRun(page, clock);
  await page.keyboard.press('q');
  const saved = await readSave(page);
  expect([saved.state.score > 0, await readScores(page)]).toEqual([true, []]);

  await app.play(BEANS);
  await steerAndRun(page, clock);
  await app.open('');
  await expect(app.button('Beans')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Pocket').tap();
  await expect(app.button('Pocket')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Play').tap();
  await clock.run(4000);
  await page.keyboard.press('q');
  expect(await readSave(page)).toEqual(saved);

  await page.keyboard.press('Enter');
  await expectScreen(page, 'ready');
  expect(await app.score()).toBe(0);
  await clock.runTo('playing');
  await steerAndRun(page, clock);
  await page.keyboard.press('q');
  expect((await readSave(page)).runId).not.toBe(saved.runId);
  expect(await readScores(page)).toMatchObject([{ score: saved.state.score }]);
});

test('a run that is finished in two tabs enters once, and its save ends with it', async ({
  app,
  clock,
  page,
}) => {
  await app.play(BEANS);
  await steerAndRun(page, clock);
  await page.keyboard.press('p');
  const other = await openTab(page);
  await other.app.open(BEANS);
  await other.page.getByText('Tap to continue').tap();
  await other.clock.runTo('over');
  await page.keyboard.press('p');
  await clock.runTo('over');
  expect(await readScores(page)).toMatchObject([{ score: await app.score() }]);
  for (const tab of [app, other.app]) await expect(tab.button('Continue')).toBeHidden();
});

test("two tabs see each other's scores and settings", async ({ app, clock, page }) => {
  const other = await openTab(page);
  await other.app.play(BEANS);
  await app.play(BEANS);
  await page.keyboard.press('m');
  await expect(other.app.button('Mute')).toHaveAttribute('aria-pressed', 'true');
  await steerAndRun(page, clock);
  await steerAndRun(other.page, other.clock);
  await clock.runTo('over');
  await app.button('Scores').tap();
  await other.clock.runTo('over');
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveCount(2);
});

test('Continue is there from the first paint, and a tap before the rest has loaded is honoured', async ({
  app,
  clock,
  page,
}) => {
  await seed(page, SAMPLE);
  await page.goto('./');
  await expectScreen(page, 'attract');
  await app.button('Continue').tap();
  await clock.run(300);
  await expectScreen(page, 'ready');
  expect([await app.score(), await readHud(page, 'level')]).toEqual([18_100, 5]);
});

test('Continue and Play share a row on small screens', async ({ app, page }) => {
  await seed(page, SAMPLE);
  await app.open();
  for (const [width, height] of [
    [320, 568],
    [568, 320],
    [844, 390],
  ] as const) {
    await page.setViewportSize({ width, height });
    expect(await findLayoutFaults(page, NO_INSETS)).toEqual([]);
    expect((await app.button('Continue').boundingBox())!.y).toBe((await app.button('Play').boundingBox())!.y);
  }
});

test('initials are typed on the result, which waits for them, and are offered again', async ({
  app,
  clock,
  page,
}) => {
  await seed(page, { 'pocket-pac:settings': '{"version":1,"data":{"speed":150}}' });
  const field = page.getByRole('textbox', { name: 'Your initials' });
  await app.play(BEANS);
  await steerAndRun(page, clock);
  await clock.runTo('over');
  expect(await readScores(page)).toMatchObject([{ initials: '', speed: 150 }]);
  await field.tap();
  await page.keyboard.type('qmp');
  await clock.run(21_000);
  await page.keyboard.press('Enter');
  expect([await readScreen(page), await readScores(page)]).toMatchObject(['over', [{ initials: 'QMP' }]]);
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeFocused();

  await page.keyboard.press('Enter');
  await clock.runTo('playing');
  await steerAndRun(page, clock);
  await clock.runTo('over');
  await expect(field).toHaveValue('QMP');
  // As a gamepad would.
  await field.focus();
  await field.dispatchEvent('click');
  for (const key of ['ArrowUp', 'ArrowRight', 'ArrowDown']) await field.dispatchEvent('keydown', { key });
  await expect(field).toHaveValue('RLP');
  await app.button('Scores').tap();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/QMP\d+ \w+.*150%/, /RLP/]);
});

test('a score is marked with the slowest speed of its run, and a tap on the result plays again', async ({
  app,
  clock,
  page,
}) => {
  const slow = JSON.parse(SAMPLE['pocket-pac:save:beans']!);
  slow.data.speed = 60;
  await seed(page, { 'pocket-pac:save:beans': JSON.stringify(slow) });
  await app.open(BEANS);
  await app.button('Continue').tap();
  await clock.runTo('over');
  await expect(page.locator('.result')).toContainText('60%');
});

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
  test(`when ${fault}, the game plays and says so once`, async ({ app, clock, page }) => {
    await page.addInitScript(spoil);
    await app.play(BEANS);
    await expect(page.getByText('Cannot save')).toBeVisible();
    await steerAndRun(page, clock);
    await page.keyboard.press('q');
    await clock.run(9000);
    await app.button('Continue').tap();
    await clock.runTo('over');
    await expect(page.getByText('New best!', { exact: true })).toBeVisible();
    await expect(page.getByText('Cannot save')).toBeHidden();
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
  const [download] = await Promise.all([page.waitForEvent('download'), app.button('Export').tap()]);
  const backup = readFileSync(await download.path());
  await page.evaluate(() => localStorage.clear());

  for (const [buffer, report] of [
    [Buffer.from('name,score'), 'not a Pocket Pac backup'],
    [backup, '3 scores, 5 saved games, and 1 maze'],
  ] as const) {
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), app.button('Import').tap()]);
    await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer });
    await expect(page.getByText(report)).toBeInViewport();
  }
  await app.button('Back').tap();
  await expect(page.locator('#record')).toHaveText('1480');
  await app.button('Continue').tap();
  expect(await app.score()).toBe(317);
});
