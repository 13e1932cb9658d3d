import { chromium, type Page, type Route } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { expectOfflineReady, expectScreen } from './support/page.ts';

const installButton = (page: Page) => page.getByRole('button', { name: 'Install', exact: true });

test('Chromium finds the app installable, under the identity of its subfolder', async ({
  site,
  launchOptions,
}) => {
  // Ordinary test contexts are incognito, where nothing can be installed. An empty path is a temporary profile.
  const context = await chromium.launchPersistentContext('', launchOptions);
  try {
    const page = await context.newPage();
    await page.goto(site.url);
    await expectOfflineReady(page);
    const session = await context.newCDPSession(page);
    expect(await session.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
    expect(await session.send('Page.getAppManifest')).toMatchObject({
      errors: [],
      manifest: { id: site.url },
    });
  } finally {
    await context.close();
  }
});

test('the first screen needs only the core and its game, and asks for them together', async ({ page }) => {
  const held = new Map<string, Route>();
  // Nothing but the page is answered until all are asked for, and nothing else ever is.
  await page.route(/\.\w+$/, (route) => {
    const chunk = /chunks\/(.+)-.{7}\.js/.exec(route.request().url())?.[1];
    if (chunk) held.set(chunk, route);
  });
  await page.goto('./', { waitUntil: 'commit' });
  await expect.poll(() => [...held.keys()].toSorted()).toEqual(['base-game', 'core', 'pocket']);
  await Promise.all([...held.values()].map((route) => route.continue()));
  await expectScreen(page, 'attract');
  await expect(page.getByRole('button', { name: 'Play', exact: true })).toBeVisible();
  await expect(page.locator('link[rel$=preload]')).toHaveCount(0);
});

test('the page refuses scripts that are not its own', async ({ page, faults }) => {
  await page.goto('./');
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'document.title = "ran"' }));
  });
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('script-src')]);
  await expect(page).toHaveTitle(/Pocket Pac/);
});

test("Install appears when the browser offers it, and opens the browser's prompt", async ({ page }) => {
  let prompts = 0;
  await page.exposeFunction('notePrompt', () => prompts++);
  await page.goto('./');
  await expectScreen(page, 'attract');
  await expect(installButton(page)).toBeHidden();

  await page.evaluate(() => {
    dispatchEvent(
      Object.assign(new Event('beforeinstallprompt'), { prompt: Reflect.get(window, 'notePrompt') }),
    );
  });
  await installButton(page).tap();
  await expect.poll(() => prompts).toBe(1);
  await expect(installButton(page)).toBeHidden();
});
