import { App } from './support/app.ts';
import { Clock } from './support/clock.ts';
import { expect, test } from './support/fixtures.ts';
import { GAMES } from './support/games.ts';
import { expectOfflineReady, expectScreen } from './support/page.ts';
import { spyOnSounds } from './support/spies.ts';

test.use({ deviceScaleFactor: 1 });

// The `faults` fixture fails this tour for any breach of the policy and any request to another origin.
test('after one visit to the title, every screen, game and sound works with the server stopped', async ({
  context,
  page: firstVisit,
  site,
}) => {
  await firstVisit.goto('./');
  await expectOfflineReady(firstVisit);
  await firstVisit.close();
  await site.stop();

  const page = await context.newPage();
  const failures: string[] = [];
  context.on('requestfailed', (request) => request.url().endsWith('/sw.js') || failures.push(request.url()));
  const clock = await Clock.on(page);
  const app = new App(page, clock);
  const countSounds = await spyOnSounds(page);
  await app.open('index.html?seed=1&from=anywhere');

  for (const panel of ['Settings', 'Scores', 'Controls', 'About']) {
    await app.button(panel).tap();
    await expectScreen(page, panel.toLowerCase());
    await expect(page.locator('[aria-busy=true]')).toHaveCount(0);
    await app.button('Back').tap();
    await expectScreen(page, 'attract');
  }
  await clock.run(12_000);
  await expect(page.getByText('Always hungry')).toBeVisible();

  for (const { name } of GAMES) {
    await app.button(name).tap();
    await expect(app.button(name)).toHaveAttribute('aria-pressed', 'true');
    const sounds = await countSounds();
    await app.button('Play').tap();
    await clock.runTo('playing');
    expect(await countSounds(), name).toBeGreaterThan(sounds);
    await app.button('Pause').tap();
    await app.button('Quit').tap();
  }
  await app.button('Play').tap();
  await clock.runTo('over');
  expect(failures).toEqual([]);
});

test('the policy allows nothing by default, no other origin, and no code but its own', async ({ page }) => {
  await page.goto('./');
  const policy = await page
    .locator('head > :nth-child(2)[http-equiv=Content-Security-Policy]')
    .getAttribute('content');
  expect(policy!.replaceAll(/'sha256-[^']+'/g, 'HASH').split(';')).toEqual([
    "default-src 'none'",
    "script-src 'self' HASH HASH",
    'style-src HASH',
    "img-src 'self' data:",
    'font-src data:',
    "manifest-src 'self'",
    "base-uri 'none'",
    "form-action 'none'",
  ]);
});
