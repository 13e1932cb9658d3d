import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen } from './support/page.ts';

test.use(LIGHTWEIGHT);

const MARKUP = encodeURIComponent('<img src=x onerror=alert(1)>');

test('an odd link opens the menu with a message, and is mended in the address bar', async ({
  app,
  page,
  site,
}) => {
  for (const [search, message, game, mended] of [
    [`?game=${MARKUP}&seed=7`, 'game was not found', 'Pocket', '?seed=7'],
    ['?game=beans&seed=99999999999999999999', 'seed is not valid', 'Beans', '?game=beans'],
    ['?game=beans&game=craft&seed=%E0%A4%A', /game was not found.*seed is not valid/, 'Pocket', ''],
  ] as const) {
    await app.open(search);
    await expect(page.getByRole('status').filter({ hasText: message })).toBeVisible();
    await expect(app.button(game)).toHaveAttribute('aria-pressed', 'true');
    await expect(page).toHaveURL(site.url + mended);
    expect(await page.locator('#app').innerHTML()).not.toContain('onerror');
  }
  await page.keyboard.press('Enter');
  await expectScreen(page, 'ready');
});

test('the address follows the choice of game, and keeps all else', async ({ app, clock, page, site }) => {
  await app.open('?utm_source=a&seed=5#top');
  await expect(page.getByText('That link')).toHaveCount(0);
  const readHistory = () => page.evaluate(() => [history.length, history.state]);
  await page.evaluate(() => history.replaceState({ kept: true }, ''));
  const before = await readHistory();
  await app.button('Craft').click();
  const address = `${site.url}?utm_source=a&seed=5&game=craft#top`;
  await expect(page).toHaveURL(address);
  expect(await readHistory()).toEqual(before);

  await app.button('About').click();
  await app.button('Back').click();
  await expectScreen(page, 'attract');
  await expect(page).toHaveURL(address);
  await page.reload();
  await expectScreen(page, 'attract');
  await clock.run(500);
  await expect(app.button('Craft')).toHaveAttribute('aria-pressed', 'true');
});

test('with no game in the link, the one last played opens, and only it is fetched', async ({ app, page }) => {
  await app.play('?game=beans');
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.open('');
  await expect(app.button('Beans')).toHaveAttribute('aria-pressed', 'true');
  expect(requests.filter((url) => url.includes('chunks/pocket-'))).toEqual([]);
  await app.open('?game=craft');
  await expect(app.button('Craft')).toHaveAttribute('aria-pressed', 'true');
});
