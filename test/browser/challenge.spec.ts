import type { Page } from '@playwright/test';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen } from './support/page.ts';
import { readScores, seed } from './support/records.ts';

test.use(LIGHTWEIGHT);

/** Each works, is missing, or rejects with the error named. What they are given goes to `window.passedOn`. */
function fakeSharing(page: Page, sheet: string, clipboard: string) {
  return page.evaluate(
    (outcomes) => {
      const passedOn: unknown[] = [];
      const [share, writeText] = outcomes.map((outcome) =>
        outcome === 'missing'
          ? undefined
          : async (data: unknown) => {
              if (outcome !== 'works') throw new DOMException('', outcome);
              passedOn.push(data);
            },
      );
      Object.assign(window, { passedOn });
      Object.defineProperties(navigator, {
        share: { value: share, configurable: true },
        clipboard: { value: writeText && { writeText }, configurable: true },
      });
    },
    [sheet, clipboard],
  );
}

test('a continued run is shared by the sheet, the clipboard or by hand', async ({
  app,
  clock,
  page,
  site,
}) => {
  await app.play('?game=beans&seed=77&utm_source=a');
  await page.keyboard.press('p');
  await app.open('?game=beans&utm_source=a');
  await app.button('Continue').tap();
  await clock.runTo('over');
  const score = await app.score();
  const url = `${site.url}?game=beans&seed=77&beat=${score}`;
  const text = `Can you beat my ${score} in Pocket Pac: Beans?`;
  const shareWith = async (sheet: string, clipboard: string) => {
    await fakeSharing(page, sheet, clipboard);
    await app.button('Share').tap();
    await clock.run(0);
    return page.evaluate('passedOn');
  };

  expect(await shareWith('works', 'works')).toEqual([{ text, url }]);
  expect(await shareWith('AbortError', 'works')).toEqual([]);
  await expect(page.getByText('Link copied.')).toHaveCount(0);
  for (const sheet of ['missing', 'NotAllowedError'])
    expect(await shareWith(sheet, 'works')).toEqual([`${text} ${url}`]);
  await expect(page.getByText('Link copied.')).toBeVisible();
  for (const clipboard of ['missing', 'NotAllowedError']) {
    await shareWith('missing', clipboard);
    await expect(page.getByRole('textbox', { name: 'Copy this' })).toHaveValue(`${text} ${url}`);
    await app.button('Back').tap();
    await expectScreen(page, 'over');
  }
});

test('a challenge is shown from title to result, and a tie does not beat it', async ({
  app,
  clock,
  page,
}) => {
  const play = async (beat: number) => {
    await app.open(`?game=beans&seed=1&beat=${beat}`);
    await page.getByText(`Challenge: beat ${beat}`).tap();
    await clock.runTo('playing');
    await page.keyboard.press('ArrowLeft');
    await clock.runTo('over');
    await expect(page.locator('#best-reading')).toHaveText(`Beat${beat}`);
  };
  await play(0);
  await expect(page.locator('.result')).toContainText('Challenge beaten!');
  const score = await app.score();
  await play(score);
  expect(await app.score()).toBe(score);
  await expect(page.locator('.result')).toContainText(/Challenge of \d+ not beaten/);
});

test('a challenge is not for another seed’s save, nor for another game', async ({ app, page, site }) => {
  await app.play('?game=beans&seed=1');
  await page.keyboard.press('p');
  await app.open('?game=beans&seed=1&beat=500');
  await expect(page.getByText('Tap to continue')).toBeVisible();
  await app.open('?game=beans&seed=2&beat=500');
  await expect(page.getByText('Tap to play')).toBeVisible();
  await app.button('Continue').tap();
  await expect(page.locator('#best-reading small')).toHaveText('Best');
  await app.button('Pause').tap();
  await app.button('Quit').tap();

  await app.button('Beans').tap();
  await expect(page).toHaveURL(/beat=500/);
  await app.button('Craft').tap();
  await expect(page).toHaveURL(`${site.url}?game=craft`);
  await app.button('Beans').tap();
  await expect(page.getByRole('heading', { name: 'Beans' })).toBeVisible();
  await expect(page.getByText('Challenge')).toHaveCount(0);

  await app.open('?game=craft&beat=lots');
  await expect(page.getByText('That link’s challenge is not valid.')).toBeVisible();
  await expect(page).toHaveURL(`${site.url}?game=craft`);
});

test('a score is signed and shared from Scores, and its speed goes with it', async ({
  app,
  clock,
  page,
  site,
}) => {
  await seed(page, { 'pocket-pac:settings': '{"version":1,"data":{"speed":50}}' });
  await app.play('?game=beans&seed=77');
  await clock.runTo('over');
  const score = await app.score();
  await app.open('');
  await app.button('Scores').tap();
  await page.getByRole('button', { name: '50%' }).tap();
  await page.getByRole('textbox', { name: 'Your initials' }).fill('abc');
  expect(await readScores(page)).toMatchObject([{ initials: 'ABC' }]);
  await fakeSharing(page, 'works', 'works');
  await app.button('Share').tap();
  const search = `?game=beans&seed=77&beat=${score}&speed=50`;
  expect(await page.evaluate('passedOn')).toEqual([
    { text: `Can you beat my ${score} in Pocket Pac: Beans? Played at 50% speed.`, url: site.url + search },
  ]);
  await app.open(`${search}).`);
  await expect(page.getByText(`Challenge: beat ${score} made at 50% speed`)).toBeVisible();
});
