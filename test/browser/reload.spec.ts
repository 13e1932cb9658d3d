import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen } from './support/page.ts';

test.use(LIGHTWEIGHT);

test('after Play is pressed during a slow reload, Pause does not leave the app', async ({
  app,
  clock,
  page,
}) => {
  await app.open();
  await page.route(page.url(), (route) => void setTimeout(() => void route.continue(), 1500));
  await page.evaluate(() => {
    const play = () => document.querySelector<HTMLElement>('.home [aria-label=Play]')!.click();
    addEventListener('beforeunload', () => setTimeout(play, 40));
  });
  await page.reload();
  await expectScreen(page, 'attract');
  await clock.run(500);
  await expect(app.button('About')).toBeVisible();
  await app.button('Play').tap();
  await app.button('Pause').tap();
  await expect.poll(() => page.evaluate(() => history.state)).toEqual({ depth: 1 });
  await expectScreen(page, 'paused');
});
