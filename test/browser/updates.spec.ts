import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { Clock } from './support/clock.ts';
import { expect } from './support/fixtures.ts';
import { expectOfflineReady, expectScreen, hidePage, readScreen, showPage } from './support/page.ts';
import { test, TITLES } from './support/releases.ts';
import { openTab } from './support/tabs.ts';

test.use({ deviceScaleFactor: 1 });
// In one worker, so that version B is built once.
test.describe.configure({ mode: 'default' });

const QUIET_MS = 5000;

const hasWaitingVersion = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistration())!.waiting !== null);

/** Whether some tab has asked for the update and is being kept waiting by a busy one. */
const isHeldBack = (page: Page) =>
  page.evaluate(async () =>
    (await navigator.locks.query()).pending!.some(({ mode }) => mode === 'exclusive'),
  );

/** Leaves the app and comes back, which is when it looks for an update, and waits until it has one. */
async function findUpdate(page: Page) {
  await page.keyboard.press('Shift');
  await hidePage(page);
  await showPage(page);
  await expect.poll(() => hasWaitingVersion(page)).toBe(true);
}

/** Leaves a tab alone on its title. The reload may cut the clock's run short. */
const leaveAlone = (clock: Clock) => clock.run(QUIET_MS).catch(() => {});

async function expectVersion(page: Page, clock: Clock, version: keyof typeof TITLES) {
  await expect(page).toHaveTitle(TITLES[version]);
  await expectScreen(page, 'attract');
  await clock.run(500);
  await expect(page.getByText('Updated to the latest version.')).toBeVisible();
}

test('an update waits while any tab has a game, a pause, a result or a panel', async ({
  app,
  clock,
  page,
  publish,
}) => {
  await app.play();
  await expectOfflineReady(page);
  const { page: other, clock: otherClock, app: otherApp } = await openTab(page);
  await otherApp.open();

  publish('b');
  await findUpdate(other);
  await otherClock.run(QUIET_MS);
  const expectUndisturbed = async (screen: string) => {
    await clock.run(QUIET_MS + 500);
    await expect.poll(() => isHeldBack(page)).toBe(true);
    expect(await hasWaitingVersion(page)).toBe(true);
    expect([await readScreen(page), await page.title(), await other.title()]).toEqual([
      screen,
      TITLES.a,
      TITLES.a,
    ]);
  };
  await expectUndisturbed('playing');
  await hidePage(page);
  await expectUndisturbed('paused');
  await showPage(page);
  await app.button('Resume').click();
  await clock.runTo('over');
  await expectUndisturbed('over');

  // The server no longer has this version's Craft.
  await app.button('Craft').click();
  await expect(app.button('Craft')).toHaveAttribute('aria-pressed', 'true');
  await app.button('About').click();
  await expectUndisturbed('about');

  await app.button('Back').click();
  await expectScreen(page, 'attract');
  await leaveAlone(clock);
  await expectVersion(page, clock, 'b');
  await expectVersion(other, otherClock, 'b');
  await expect(app.button('Craft')).toHaveAttribute('aria-pressed', 'true');
});

test('a game begun after the update was found holds it too, and Continue restores it afterwards', async ({
  app,
  clock,
  page,
  publish,
}) => {
  await app.play();
  await expectOfflineReady(page);
  const { page: other, clock: otherClock, app: otherApp } = await openTab(page);
  await otherApp.open('?game=rescue&seed=1');
  publish('b');
  await findUpdate(other);
  await otherClock.run(QUIET_MS);
  await expect.poll(() => isHeldBack(other)).toBe(true);
  await other.keyboard.press('Enter');
  await otherClock.runTo('playing');

  await clock.run(1500);
  await page.keyboard.press('p');
  const score = await app.score();
  expect(score).toBeGreaterThan(0);
  await page.close();
  // Its own request for the lock is granted only once the update has had its turn.
  const countHolders = () =>
    other.evaluate(
      async () => (await navigator.locks.query()).held!.filter(({ mode }) => mode === 'shared').length,
    );
  await expect.poll(async () => [await countHolders(), await isHeldBack(other)]).toEqual([1, true]);
  expect([await hasWaitingVersion(other), await readScreen(other)]).toEqual([true, 'playing']);

  await other.keyboard.press('q');
  await leaveAlone(otherClock);
  await expectVersion(other, otherClock, 'b');
  await otherApp.button('Pocket').click();
  await expect(otherApp.button('Pocket')).toHaveAttribute('aria-pressed', 'true');
  await otherApp.button('Continue').click();
  await expect.poll(() => otherApp.score()).toBe(score);
});

test('on a first visit, each update found more than a minute later is seen and the last applied', async ({
  app,
  clock,
  page,
  publish,
  served,
}) => {
  let loads = 0;
  page.on('load', () => loads++);
  await app.open();
  await expectOfflineReady(page);
  await clock.run(QUIET_MS);
  await app.button('About').click();
  await page.evaluate(() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 61_000;
  });

  // A first update fails to install, after which Workbox alone would hear of no other.
  publish('b');
  rmSync(join(served, 'manifest.webmanifest'));
  const failed = page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await new Promise((resolve) => registration.addEventListener('updatefound', resolve));
    await new Promise((resolve) => registration.installing!.addEventListener('statechange', resolve));
  });
  await hidePage(page);
  await showPage(page);
  await failed;
  publish('b');
  await findUpdate(page);
  expect(loads).toBe(1);

  await app.button('Back').click();
  await expectScreen(page, 'attract');
  // A hidden title need not wait.
  await hidePage(page);
  await expectVersion(page, clock, 'b');
  expect(loads).toBe(2);
});

test('a host that keeps changing its version causes no reload loop', async ({
  app,
  clock,
  page,
  publish,
}) => {
  await app.open();
  await expectOfflineReady(page);
  publish('b');
  await findUpdate(page);
  publish('a');
  await leaveAlone(clock);
  await expectVersion(page, clock, 'b');
  await page.evaluate(async () => {
    await (await navigator.serviceWorker.ready).update();
  });
  await expect.poll(() => hasWaitingVersion(page)).toBe(true);
  await clock.run(2 * QUIET_MS);
  await expect.poll(() => page.evaluate(() => navigator.locks.query())).toEqual({ held: [], pending: [] });
  expect([await hasWaitingVersion(page), await page.title()]).toEqual([true, TITLES.b]);

  // The player's next return is a fresh chance.
  await hidePage(page);
  await showPage(page);
  await leaveAlone(clock);
  await expectVersion(page, clock, 'a');
});

test('a tab whose version is replaced under it plays on, and still has its lazy chunks', async ({
  app,
  clock,
  page,
  publish,
}) => {
  await app.play();
  await expectOfflineReady(page);
  publish('b');
  const chunks = ['craft', 'maze-page'].map((name) => page.waitForResponse(new RegExp(`chunks/${name}-`)));
  await findUpdate(page);
  for (const chunk of chunks) await (await chunk).finished();
  // As when a game begins in the instant that another tab accepts the update.
  await page.evaluate(async () => {
    (await navigator.serviceWorker.ready).waiting!.postMessage({ type: 'SKIP_WAITING' });
    await new Promise((resolve) => navigator.serviceWorker.addEventListener('controllerchange', resolve));
  });
  await expectOfflineReady(page);
  await app.button('Resume').click();
  await clock.runTo('over');
  await app.button('Craft').click();
  await expect(app.button('Craft')).toHaveAttribute('aria-pressed', 'true');
  await app.button('Settings').click();
  await expect(page.getByRole('slider').first()).toBeVisible();
  await app.button('Back').click();
  await expectScreen(page, 'attract');
  await expect(page).toHaveTitle(TITLES.a);
  await leaveAlone(clock);
  await expectVersion(page, clock, 'b');
});
