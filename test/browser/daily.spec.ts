import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';

test.use({ ...LIGHTWEIGHT, timezoneId: 'Pacific/Auckland' });

const EVENING = Date.parse('2027-01-02T23:59+13:00');
const MORNING = Date.parse('2027-01-03T00:01+13:00');

test('a run saved before midnight counts for its own day, and is offered under its date after it', async ({
  app,
  clock,
  page,
}) => {
  await page.addInitScript((evening) => {
    window.Date = class extends Date {
      constructor(time = Number(sessionStorage['now'] ?? evening)) {
        super(time);
      }
    } as DateConstructor;
    navigator.share = async (data) => void Object.assign(window, { shared: data });
  }, EVENING);
  const title = page.locator('#title');
  await app.play('?game=daily');
  await page.keyboard.press('p');
  await app.open('?game=daily');
  await expect(title).toContainText('2 Jan 2027');

  await page.evaluate((now) => {
    sessionStorage['now'] = now;
    dispatchEvent(new Event('pagehide'));
    dispatchEvent(new Event('pageshow'));
  }, MORNING);
  await expect(title).toContainText('3 Jan 2027');
  await expect(title).toContainText('Tap to play');
  await expect(app.button('Continue')).toBeHidden();
  await title.getByRole('button', { name: 'Saved games: 2 Jan' }).tap();
  await expect(page.getByRole('listitem')).toContainText('2 Jan Maze 1');
  await app.button('Continue').tap();
  await clock.runTo('over');
  const first = await app.score();
  await expect(page.locator('.result')).toContainText(`2 Jan 2027: best ${first}, streak 1`);

  await app.button('Play').tap();
  await clock.runTo('over');
  const second = await app.score();
  await expect(page.locator('.result')).toContainText(`3 Jan 2027: best ${second}, streak 2`);
  await app.button('Share').tap();
  expect(await page.evaluate('shared')).toEqual({
    text: `Pocket Pac Daily: ${second} points, 0 of 3 mazes. 3 Jan 2027: best ${second}, streak 2.`,
    url: expect.stringMatching(/\?game=daily$/),
  });
  await app.button('Menu').tap();
  await expect(title).toContainText(`3 Jan 2027: best ${second}, streak 2`);
});
