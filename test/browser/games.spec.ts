import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { GAMES, performScript, scriptFor } from './support/games.ts';
import { expectScreen, readHud } from './support/page.ts';

test.use(LIGHTWEIGHT);

for (const { name, tagline, game } of GAMES) {
  test(`${name} is played by touch from the menu to game over`, async ({ app, clock, fingers, page }) => {
    await app.open('?seed=1');
    await app.button(name).scrollIntoViewIfNeeded();
    await fingers.tap(app.button(name));
    await expect(page.getByText(tagline)).toBeVisible();

    for (const [panel, words] of [
      ['Controls', game.tips[0]!.text],
      ['About', game.goal],
    ] as const) {
      await fingers.tap(app.button(panel));
      await expectScreen(page, panel.toLowerCase());
      await expect(page.getByText(words)).toBeVisible();
      await fingers.tap(app.button('Back'));
      await expectScreen(page, 'attract');
    }

    await fingers.tap(app.button('Play'));
    await clock.runTo('playing');
    expect(await readHud(page, 'lives')).toBe(game.rules.lives);
    await expect(app.button('Action')).toBeVisible({ visible: game.action !== undefined });
    for (const key of ['Right', 'Up', 'Left', 'Down']) {
      await fingers.tap(app.button(key));
      await clock.run(500);
    }
    await clock.runTo('over');
    const score = await app.score();
    expect(score).toBeGreaterThan(0);

    await clock.runTo('attract');
    await expect(page.getByText(String(score), { exact: true }).filter({ visible: true })).toHaveCount(1);
  });
}

for (const [id, heading] of [
  ['beans', /./],
  ['craft', 'WINNER!'],
  ['rescue', /congratulations/i],
] as const) {
  test(`${id} is won by key presses, and Enter plays again`, async ({ app, clock, page }) => {
    test.slow();
    const script = scriptFor(id, ({ phase }) => phase === 'won');
    await app.open(`?game=${id}&seed=${script.seed}`);
    await page.keyboard.press('Enter');
    await performScript(page, clock, script);
    await expectScreen(page, 'won');
    expect(await app.score()).toBe(script.score);
    await expect(page.getByRole('heading', { name: heading })).toBeVisible();
    await page.keyboard.press('Enter');
    await expectScreen(page, 'ready');
  });
}

test('left alone, the app shows every game in turn and loads each only then', async ({
  app,
  clock,
  page,
}) => {
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await app.open('');
  for (const { id, tagline } of [...GAMES, GAMES[0]!]) {
    await expect(page.getByText(tagline)).toBeVisible();
    const later = GAMES.slice(GAMES.findIndex((listing) => listing.id === id) + 1);
    if (id !== 'pocket')
      expect(requests.filter((url) => later.some((game) => url.includes(`/${game.id}-`)))).toEqual([]);
    await clock.run(38_000);
  }
});

test('a game that cannot be fetched leaves the menu as it was, and says so', async ({
  app,
  faults,
  fingers,
  page,
}) => {
  await app.open('');
  await page.route('**/chunks/craft-*', (route) => route.abort());
  await fingers.tap(app.button('Craft'));
  await expect(page.getByText('Craft could not be loaded')).toBeVisible();
  await expect(app.button('Pocket')).toHaveAttribute('aria-pressed', 'true');
  faults.length = 0;
});
