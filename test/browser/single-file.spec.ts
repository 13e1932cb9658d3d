import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { test as base, expect } from '@playwright/test';
import { App } from './support/app.ts';
import { Clock } from './support/clock.ts';
import { watchFaults } from './support/faults.ts';
import { GAMES } from './support/games.ts';
import { expectScreen } from './support/page.ts';

const FILE = 'pocket-pac.html';
let folder: string;

const test = base.extend<{ clock: Clock; app: App }>({
  // oxlint-disable-next-line no-empty-pattern
  baseURL: ({}, use) => use(pathToFileURL(`${folder}/`).href),
  clock: async ({ page }, use) => use(await Clock.on(page)),
  app: async ({ page, clock }, use) => use(new App(page, clock)),
});

// In one worker, so that it is built once.
test.describe.configure({ mode: 'default', timeout: 120_000 });
test.use({ deviceScaleFactor: 1 });
test.beforeAll(() => {
  folder = mkdtempSync(join(tmpdir(), 'pocket-pac-single-'));
  execFileSync('npm', ['run', 'build:single', '--', '--logLevel=error', '--outDir', folder]);
});
test.afterAll(() => rmSync(folder, { recursive: true }));

test('the build is one file, whose policy lets it load nothing', () => {
  expect(readdirSync(folder)).toEqual([FILE]);
  const html = readFileSync(join(folder, FILE), 'utf8');
  expect(
    /"Content-Security-Policy" content="(.*?)"/.exec(html)![1]!.replaceAll(/'sha256-.*?'/g, 'HASH'),
  ).toBe(
    "default-src 'none';script-src HASH;style-src HASH;img-src data:;font-src data:;base-uri 'none';form-action 'none'",
  );
  expect(html).not.toMatch(/manifest|sw\.js/);
});

test('from disk it opens a lazy panel and plays every game, and asks for nothing else', async ({
  app,
  baseURL,
  clock,
  context,
  page,
}) => {
  const faults = await watchFaults(context, baseURL!);
  const files: string[] = [];
  page.on('request', (request) => request.url().startsWith('data:') || files.push(request.url()));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  await app.open(`${FILE}?seed=1`);

  await app.button('Settings').tap();
  await expect(page.getByRole('slider', { name: 'Volume' })).toBeVisible();
  await app.button('Back').tap();
  await expectScreen(page, 'attract');

  for (const { name, tagline } of GAMES) {
    await app.button(name).tap();
    await expect(page.getByText(tagline)).toBeVisible();
    await app.button('Play').tap();
    await clock.runTo('playing');
    for (const key of ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown']) {
      await page.keyboard.press(key);
      await clock.run(400);
    }
    expect(await app.score(), name).toBeGreaterThan(0);
    await app.button('Pause').tap();
    await app.button('Quit').tap();
  }
  expect(faults).toEqual([]);
  expect(files).toEqual([`${baseURL}${FILE}?seed=1`]);
});

test('an error in its code shows the error screen', async ({ app, page }) => {
  await app.open(`${FILE}?seed=1#anything`);
  await page.evaluate(() => {
    CanvasRenderingContext2D.prototype.drawImage = () => {
      throw new Error('Provoked');
    };
  });
  await app.button('Craft').tap();
  await expectScreen(page, 'error');
});

test('Share says that a file has no link, and passes nothing on', async ({ app, clock, page }) => {
  await page.addInitScript(() => (navigator.share = async () => void (document.title = 'shared')));
  await app.play(`${FILE}?game=beans&seed=1`);
  await clock.runTo('over');
  await app.button('Share').tap();
  await expect(page.getByText('This copy is a file')).toBeVisible();
  await expect(page).not.toHaveTitle('shared');
});
