import type { Page } from '@playwright/test';
import { cutShort, PAGE, pageInstead, rewritten } from './support/answers.ts';
import { testInEachEngine } from './support/engines/each-engine.ts';
import * as steps from './support/engines/steps.ts';
import { expect } from './support/fixtures.ts';
import { expectOfflineReady, expectScreen, hidePage, showPage } from './support/page.ts';
import { test, TITLES } from './support/releases.ts';
import type { Answer, Site } from './support/site.ts';

test.use({ deviceScaleFactor: 1 });
// In one worker, so that version B is built once.
test.describe.configure({ mode: 'default', timeout: 120_000 });

const CRAFT = /^\/chunks\/craft-/;

async function listCached() {
  const lists = await Promise.all(
    (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
  );
  return lists.flatMap((requests) => requests.map(({ url }) => url)).toSorted();
}

/** As another app of the origin does when it clears out every cache but its own. */
async function wipeCaches() {
  for (const name of await caches.keys()) await caches.delete(name);
}

/** Looks for a new version, and waits until its installation has ended one way or the other. */
const tryUpdate = (page: Page) =>
  page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    if (worker) await new Promise((resolve) => worker.addEventListener('statechange', resolve));
    return registration.waiting ? 'waiting' : 'refused';
  });

async function install(page: Page) {
  await page.goto('./');
  await expectOfflineReady(page);
}

/** Opens a game that no visit has asked for. */
async function expectToWorkOffline(page: Page, site: Site, version: keyof typeof TITLES) {
  await page.goto('about:blank');
  await site.stop();
  await page.goto('./?game=craft');
  await expectScreen(page, 'attract');
  await expect(page.getByRole('button', { name: 'Craft' })).toHaveAttribute('aria-pressed', 'true');
  await expect(page).toHaveTitle(TITLES[version]);
}

/** The title takes the update as soon as it is hidden. */
async function takeUpdate(page: Page) {
  await hidePage(page);
  await expect(page).toHaveTitle(TITLES.b);
}

/** An open panel keeps an update waiting. */
async function openPanel(page: Page) {
  await page.getByRole('button', { name: 'About' }).click();
  await expectScreen(page, 'about');
}

async function closePanel(page: Page) {
  await page.getByRole('button', { name: 'Back' }).click();
  await expectScreen(page, 'attract');
}

testInEachEngine('a wiped cache is whole again after the next launch', async (tab, site) => {
  await tab.goto(site.url);
  await steps.expectOfflineReady(tab);
  const files = await tab.evaluate(listCached);
  await tab.evaluate(wipeCaches);
  await tab.goto('about:blank');
  await tab.goto(site.url);
  await expect.poll(() => tab.evaluate(listCached)).toEqual(files);

  await tab.goto('about:blank');
  await site.stop();
  await tab.goto(`${site.url}?game=craft`);
  await steps.findButton(tab, 'About');
});

test('a wiped cache is whole again after a return to the app', async ({ page, site }) => {
  await install(page);
  const files = await page.evaluate(listCached);
  await hidePage(page);
  await page.evaluate(wipeCaches);
  await showPage(page);
  await expect.poll(() => page.evaluate(listCached)).toEqual(files);
  await expectToWorkOffline(page, site, 'a');
});

test('a wrong file that is already in the cache is replaced', async ({ page, site }) => {
  await install(page);
  const key = (await page.evaluate(listCached)).find((url) => url.includes('/craft-'))!;
  const readCached = () => page.evaluate(async (url) => (await caches.match(url))!.text(), key);
  const script = await readCached();
  await page.evaluate(async (url) => {
    await (await caches.open((await caches.keys())[0]!)).put(url, new Response('<!doctype html>'));
  }, key);
  await page.reload();
  await expect.poll(async () => (await readCached()) === script).toBe(true);
  await expectToWorkOffline(page, site, 'a');
});

test('a version that is waiting when the cache is wiped gets its files back', async ({
  page,
  publish,
  site,
}) => {
  await install(page);
  await openPanel(page);
  const before = await page.evaluate(listCached);
  publish('b');
  expect(await tryUpdate(page)).toBe('waiting');
  const added = (await page.evaluate(listCached)).filter((url) => !before.includes(url));
  await hidePage(page);
  await page.evaluate(wipeCaches);
  await showPage(page);
  await expect.poll(() => page.evaluate(listCached)).toEqual(expect.arrayContaining(added));
  await closePanel(page);
  await takeUpdate(page);
  await expectToWorkOffline(page, site, 'b');
});

const HALF_DONE: [fault: string, paths: RegExp, answerGiven: (oldPage: string) => Answer][] = [
  ['the old page', PAGE, (oldPage) => rewritten(() => oldPage)],
  ['a page that is cut short', PAGE, () => rewritten((html) => html.slice(0, -200))],
  ['HTML for a missing chunk', CRAFT, () => pageInstead],
  ['a script that is cut short', CRAFT, () => cutShort],
];

for (const [fault, paths, answerGiven] of HALF_DONE) {
  test(`an update with ${fault} is refused until the host is right`, async ({ page, publish, site }) => {
    await install(page);
    await openPanel(page);
    const oldPage = await (await page.request.get(site.url)).text();
    publish('b');
    const mend = site.answer(paths, answerGiven(oldPage));
    expect(await tryUpdate(page)).toBe('refused');

    mend();
    expect(await tryUpdate(page)).toBe('waiting');
    await closePanel(page);
    await takeUpdate(page);
    await expectToWorkOffline(page, site, 'b');
  });
}

test('a first visit that gets HTML for an icon installs nothing, and the next does', async ({
  page,
  site,
}) => {
  const asked = new Promise<void>((resolve) => {
    const mend = site.answer(/icon-192/, (response, read) => {
      pageInstead(response, read);
      // The browser asks for it too.
      if (response.req.headers.referer?.endsWith('/sw.js')) resolve(mend());
    });
  });
  await page.goto('./');
  await asked;
  await expect
    .poll(() => page.evaluate(async () => !(await navigator.serviceWorker.getRegistration())))
    .toBe(true);
  await install(page);
  await expectToWorkOffline(page, site, 'a');
});

test('a host that rewrites the page still works offline', async ({ faults, page, site }) => {
  const rewrite = (html: string) =>
    html
      .replaceAll(/<(meta|link|script|style|div|\/body)\b/g, '\r\n  $&')
      .replaceAll(/content="(\w+)"/g, 'content=$1')
      .replace('</body>', `<script src="data:,"></script><!-- ${Math.random()} --></body>`);
  site.answer(PAGE, rewritten(rewrite));
  await install(page);
  await expectToWorkOffline(page, site, 'a');
  // The policy refuses the host's script.
  expect(faults.splice(0).filter((fault) => !fault.includes('blocked data'))).toEqual([]);
});

test('a host that redirects index.html to its folder still works offline', async ({ page, site }) => {
  site.answer(/^\/index\.html$/, (response) => response.writeHead(308, { location: './' }).end());
  await install(page);
  await expectToWorkOffline(page, site, 'a');
});
