import type { Route } from '@playwright/test';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { findLayoutFaults, NO_INSETS } from './support/layout.ts';
import { expectScreen, hidePage, readHud, readScreen } from './support/page.ts';
import {
  BEANS,
  importBackup,
  readSave,
  readSaves,
  readScores,
  SAMPLE,
  seed,
  steerAndRun,
} from './support/records.ts';
import { openTab } from './support/tabs.ts';

test.use(LIGHTWEIGHT);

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
  // Past the countdown, in which a tab would take up what the other has saved.
  for (const held of [clock, next.clock]) await held.run(1600);
  const ends: { tick: number }[] = [];
  for (const tab of [{ page, clock }, next]) {
    await tab.clock.run(3500);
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
  await page.evaluate(() => localStorage.clear());
  await clock.run(10_000);
  await hidePage(page);
  expect(await readSave(page)).toBeUndefined();
});

test('a save outlasts Quit, another game and a stray Play, and is listed beside a new one', async ({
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
  expect(await readSaves(page)).toEqual([expect.not.objectContaining({ runId: saved.runId }), saved]);

  const rows = page.getByRole('dialog').getByRole('listitem');
  await app.button('Saved games: 2').tap();
  await expect(rows.last()).toHaveText(new RegExp(`^${saved.state.score} +\\d+ \\w+ Level 1`));
  await rows.last().getByRole('button', { name: 'Delete' }).tap();
  expect(await readSaves(page)).toHaveLength(1);
  await app.button('Undo').tap();
  await rows.last().getByRole('button', { name: 'Continue' }).tap();
  await clock.runTo('playing');
  await page.keyboard.press('q');
  expect([(await readSave(page)).runId, await readScores(page)]).toEqual([saved.runId, []]);
});

test('a paused tab takes up what another has played, and leaves a run that has ended there', async ({
  app,
  clock,
  page,
}) => {
  await app.play(BEANS);
  await page.keyboard.press('p');
  const other = await openTab(page);
  await other.app.open(BEANS);
  await other.page.getByText('Tap to continue').tap();
  await other.clock.runTo('playing');
  await steerAndRun(other.page, other.clock);
  await other.page.keyboard.press('p');
  const further = await readSave(other.page, 'beans');
  await expect.poll(() => app.score()).toBe(further.state.score);
  await app.button('Resume').tap();
  await clock.runTo('playing');
  await page.keyboard.press('p');
  expect((await readSave(page, 'beans')).state.tick).toBeGreaterThan(further.state.tick);

  await other.page.keyboard.press('p');
  await other.clock.runTo('over');
  await expect(page.getByText('finished in another tab')).toBeVisible();
  await expectScreen(page, 'attract');
  expect(await readScores(page)).toMatchObject([{ score: await other.app.score() }]);
  for (const tab of [app, other.app]) await expect(tab.button('Continue')).toBeHidden();
});

test('an import during a pause is kept by Resume, and takes the paused run further', async ({
  app,
  clock,
  page,
}) => {
  await app.play();
  await page.keyboard.press('p');
  const { runId } = await readSave(page);
  const sample = JSON.parse(SAMPLE['pocket-pac:save:pocket']!);
  const records = {
    'save:pocket:a': sample,
    'save:pocket:b': { ...sample, data: { ...sample.data, runId } },
  };
  await app.button('Settings').tap();
  await importBackup(page, JSON.stringify({ app: 'pocket-pac', version: 1, records }));
  await expect(page.getByText('Imported 2 saved games.')).toBeVisible();
  await app.button('Back').tap();
  await app.button('Resume').tap();
  await clock.runTo('playing');
  await page.keyboard.press('q');
  expect(await readSaves(page)).toMatchObject([{ runId, state: { level: 2 } }, { runId: sample.data.runId }]);
});

test('a challenge leaves other saves alone, and is remembered without its link', async ({
  app,
  clock,
  page,
}) => {
  await seed(page, SAMPLE);
  await app.open('?game=beans&seed=9&beat=300');
  await page.getByText('Tap to play').tap();
  await clock.runTo('playing');
  await steerAndRun(page, clock);
  await page.keyboard.press('q');
  expect(await readSaves(page, 'beans')).toMatchObject([{ seed: 9, target: 300 }, { state: { score: 530 } }]);
  await app.open('');
  await app.button('Continue').tap();
  await clock.runTo('over');
  await expect(page.locator('.result')).toContainText('Challenge of 300 not beaten.');
  await page.keyboard.press('Enter');
  await expect(page.locator('#best-reading')).toHaveText('Beat300');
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
  page,
}) => {
  await seed(page, SAMPLE);
  const held: Route[] = [];
  await page.route('**/chunks/extras-*', (route) => void held.push(route));
  await page.goto('./', { waitUntil: 'commit' });
  await app.button('Continue').tap();
  await held[0]!.continue();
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
  await page.keyboard.type('q.m.p.x');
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

test('a score is marked with the slowest speed of its run', async ({ app, clock, page }) => {
  const slow = JSON.parse(SAMPLE['pocket-pac:save:beans']!);
  slow.data.speed = 60;
  await seed(page, { 'pocket-pac:save:beans': JSON.stringify(slow) });
  await app.open(BEANS);
  await app.button('Continue').tap();
  await clock.runTo('over');
  await expect(page.locator('.result')).toContainText('60%');
});
