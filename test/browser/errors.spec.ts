import type { Page, Route } from '@playwright/test';
import type { App } from './support/app.ts';
import type { Clock } from './support/clock.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen, hidePage, readScreen, showPage } from './support/page.ts';
import { readRecords } from './support/records.ts';

test.use(LIGHTWEIGHT);
// Every test here provokes errors.
test.afterEach(({ faults }) => {
  faults.splice(0, Infinity, ...faults.filter((fault) => !/Provoked|chunks\//.test(fault)));
});

/** Makes a built-in throw until the page is loaded again. */
function breakBuiltIn(path: string) {
  const names = path.split('.');
  const last = names.pop()!;
  Reflect.set(names.reduce(Reflect.get as (owner: object, name: string) => object, window), last, () => {
    throw new Error('Provoked');
  });
}

const DRAWING = 'CanvasRenderingContext2D.prototype.drawImage';
const readStorage = (page: Page) =>
  page.evaluate(() => Object.entries(localStorage).toSorted(([a], [b]) => a.localeCompare(b)));

/** The held clock hands a frame's error to the test. A real frame reports it to the page. */
const runReportingErrors = (page: Page, ms: number) =>
  page.evaluate((span) => Reflect.get(window, 'testClock').run(span).catch(reportError), ms);

async function restart(app: App, page: Page, clock: Clock, button = 'Restart') {
  await expectScreen(page, 'error');
  await app.button(button).click();
  await expectScreen(page, 'attract');
  await clock.run(500);
  await expect(app.button('About')).toBeVisible();
}

for (const [place, builtIn] of [
  ['a draw', DRAWING],
  ['a tick', 'Math.imul'],
] as const) {
  test(`an error in ${place} stops everything and keeps the last good save`, async ({ app, clock, page }) => {
    await app.play();
    await clock.run(500);
    await page.keyboard.press('p');
    const [score, stored] = [await app.score(), await readStorage(page)];
    await page.keyboard.press('p');
    await clock.runTo('playing');
    await page.evaluate(breakBuiltIn, builtIn);
    await runReportingErrors(page, 2000);
    await expectScreen(page, 'error');
    await expect(app.button('Restart')).toBeFocused();

    const frames = await clock.framesRequested();
    for (const key of ['p', 'q', 'm']) await page.keyboard.press(key);
    await hidePage(page);
    await showPage(page);
    await clock.run(60_000);
    expect([await readScreen(page), await clock.framesRequested()]).toEqual(['error', frames]);
    expect(await readStorage(page)).toEqual(stored);

    await restart(app, page, clock);
    await app.button('Continue').click();
    await expect.poll(() => app.score()).toBe(score);
  });
}

test('a save that crashes on each Continue still leaves the menu and Play', async ({ app, clock, page }) => {
  await app.play();
  await clock.run(500);
  await page.keyboard.press('p');
  await app.open();
  for (let attempt = 0; attempt < 2; attempt++) {
    await page.evaluate(breakBuiltIn, DRAWING);
    await app.button('Continue').click();
    await restart(app, page, clock);
  }
  await app.button('Play').click();
  await clock.runTo('playing');
  expect(await readScreen(page)).toBe('playing');
});

test('an error in a page, or over an open panel, shows the error screen on top', async ({
  app,
  clock,
  page,
}) => {
  await app.open();
  await page.evaluate(breakBuiltIn, 'Document.prototype.createElementNS');
  await app.button('Controls').click();
  await restart(app, page, clock);

  await app.button('About').click();
  await expectScreen(page, 'about');
  await page.evaluate(breakBuiltIn, DRAWING);
  // Coming back to the page redraws the maze.
  await hidePage(page);
  await showPage(page);
  await expectScreen(page, 'error');
  await page.keyboard.press('Escape');
  await expectScreen(page, 'attract');
});

test("an error in a listener under the app's own click() shows the error screen", async ({ app, page }) => {
  await app.open();
  await app.button('Settings').click();
  await page.getByRole('radio', { checked: true }).first().focus();
  await page.evaluate(breakBuiltIn, 'Element.prototype.toggleAttribute');
  // The app clicks the next choice, whichever side that is on, and so is still on the stack.
  for (const key of ['ArrowRight', 'ArrowLeft']) await page.keyboard.press(key);
  await expectScreen(page, 'error');
});

test('a promise of the app that is rejected shows the error screen', async ({ app, page }) => {
  await app.open();
  await page.evaluate(breakBuiltIn, DRAWING);
  await app.button('Craft').click();
  await expectScreen(page, 'error');
});

for (const builtIn of ['matchMedia', 'HTMLCanvasElement.prototype.getContext']) {
  test(`an error in ${builtIn} at start-up shows the error screen`, async ({ app, page }) => {
    await page.addInitScript(breakBuiltIn, builtIn);
    await page.goto('./');
    await expectScreen(page, 'error');
    await expect(app.button('Restart')).toBeVisible();
  });
}

test('a first game that never loads leaves a way to another', async ({ app, clock, page }) => {
  await page.route('**/chunks/pocket-*', (route) => route.abort());
  await page.goto('./');
  await restart(app, page, clock, 'Try another game');
  await expect(app.button('Beans')).toHaveAttribute('aria-pressed', 'true');
});

for (const [fault, answer] of [
  ['is HTML', (route: Route) => route.fulfill({ contentType: 'text/html', body: '<!doctype html>' })],
  ['is cut short', (route: Route) => route.fulfill({ contentType: 'text/javascript', body: '(' })],
] as const) {
  test(`a core that ${fault} leaves a message, and Restart fetches it again`, async ({
    app,
    clock,
    faults,
    page,
  }) => {
    await page.route('**/chunks/core-*', answer);
    await page.goto('./');
    await expect(page.getByRole('dialog', { name: 'Error' })).toContainText('could not be loaded');
    await expect(app.button('Restart')).toBeFocused();
    faults.length = 0;
    await page.unrouteAll();
    await restart(app, page, clock);
  });
}

test('a game can be played while the rest of the app fails to arrive, which is then asked for again', async ({
  app,
  clock,
  page,
}) => {
  await page.route('**/chunks/extras-*', (route) => route.abort());
  await page.goto('./');
  await app.button('Play').tap();
  await clock.runTo('playing');
  await page.keyboard.press('p');
  await expectScreen(page, 'paused');
  await page.unrouteAll();
  await app.button('Resume').tap();
  await expect(page.locator('[aria-live=polite]')).toContainText('Get ready');
});

test('while the rest of the app is missing, a daily game still counts and its result has a way out', async ({
  app,
  clock,
  page,
}) => {
  await page.route('**/chunks/extras-*', (route) => route.abort());
  await page.goto('./?game=daily');
  await app.button('Play').tap();
  await clock.runTo('over');
  await expect(page.getByRole('alert')).toContainText('The result could not be loaded');
  await expect(app.button('Menu')).toBeVisible();
  expect(await readRecords(page, 'day')).toHaveLength(1);
  await page.unrouteAll();
  await page.evaluate(() => dispatchEvent(new Event('online')));
  await expect(app.button('Replay')).toBeVisible();
});

test("errors that are harmless or not the app's own are ignored", async ({ app, clock, faults, page }) => {
  await app.play();
  await page.evaluate(() => {
    const stack = 'Error: Provoked\n    at chrome-extension://abc/content.js:1:1';
    const error = Object.assign(new Error('Provoked'), { stack });
    const entry = document.querySelector<HTMLScriptElement>('script[src]')!.src;
    const refusal = Object.assign(new DOMException('Provoked', 'NotAllowedError'), { stack: `${entry}:2:1` });
    for (const details of [
      { error, filename: 'chrome-extension://abc/content.js' },
      { message: 'Script error.' },
      { message: 'ResizeObserver loop completed with undelivered notifications.', filename: location.href },
    ]) {
      dispatchEvent(new ErrorEvent('error', details));
    }
    for (const reason of [error, refusal, 'Provoked', undefined]) {
      dispatchEvent(new PromiseRejectionEvent('unhandledrejection', { promise: Promise.resolve(), reason }));
    }
  });
  await clock.run(500);
  expect([await readScreen(page), faults]).toEqual(['playing', []]);
});
