import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { GAMES } from './support/games.ts';
import { findLayoutFaults, NO_INSETS, setNotches } from './support/layout.ts';

const DISPLAYS = [
  { width: 320, height: 568, notches: { top: 20 } },
  { width: 390, height: 844, notches: { top: 47, bottom: 34 }, leastMazeShare: 0.94 },
  { width: 568, height: 320 },
  { width: 844, height: 390, notches: { left: 47, right: 47, bottom: 21 } },
  { width: 768, height: 1024, notches: { top: 24, bottom: 20 } },
  { width: 1280, height: 800, isDesktop: true },
];

for (const { width, height, notches, leastMazeShare = 0.85, isDesktop = false } of DISPLAYS) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ ...LIGHTWEIGHT, viewport: { width, height }, isMobile: !isDesktop, hasTouch: !isDesktop });

    test('every screen fits, clear of notches, with a large maze and targets', async ({
      app,
      clock,
      page,
    }) => {
      const insets = { ...NO_INSETS, ...notches };
      const expectFit = async (screen: string) => {
        await clock.run(0);
        expect.soft(await findLayoutFaults(page, insets), screen).toEqual([]);
      };
      await setNotches(page, insets);
      await app.open();
      await expectFit('title');
      await clock.run(10_000);
      await expectFit('roll-call');

      await page.keyboard.press('Enter');
      await clock.runTo('ready');
      await expectFit('ready');
      const maze = (await app.maze.boundingBox())!;
      expect(maze.width / Math.min(width, height)).toBeGreaterThanOrEqual(leastMazeShare);
      expect(maze.width).toBeCloseTo(maze.height, 0);
      await expect(app.pad).toBeVisible({ visible: !isDesktop });

      await page.keyboard.press('p');
      await clock.runTo('paused');
      await expectFit('paused');
      await page.keyboard.press('p');
      await clock.runTo('over');
      await expectFit('result');
      await page.keyboard.press('q');
      await clock.run(19_000);
      await expect(page.getByRole('heading', { name: 'Best scores' })).toBeVisible();
      await expectFit('best scores');
    });

    test('the picker stays put, names every game, and keeps the chosen one in view', async ({
      app,
      page,
    }) => {
      const picker = page.getByRole('group', { name: 'Games' });
      const places = async () => [await picker.boundingBox(), await app.button('Play').boundingBox()];
      await setNotches(page, { ...NO_INSETS, ...notches });
      await app.open(`?game=${GAMES.at(-1)!.id}`);
      const first = await places();
      await expect(app.button(GAMES.at(-1)!.name)).toBeInViewport({ ratio: 0.99 });
      for (const { name } of GAMES) {
        const key = app.button(name);
        // As an idle title chooses, with no scrolling of the test's own.
        await key.dispatchEvent('click');
        await expect(key).toHaveAttribute('aria-pressed', 'true');
        await expect(key).toBeInViewport({ ratio: 0.99 });
        expect(await places()).toEqual(first);
        const { width: keyWidth, height: keyHeight } = (await key.boundingBox())!;
        expect(Math.min(keyWidth, keyHeight)).toBeGreaterThanOrEqual(44);
        expect(await key.evaluate((element) => element.scrollWidth - element.clientWidth)).toBe(0);
      }
    });

    test("every game's screens fit", async ({ app, clock, page }) => {
      const insets = { ...NO_INSETS, ...notches };
      await setNotches(page, insets);
      for (const { id } of GAMES.slice(1)) {
        const expectFit = async (screen: string) => {
          await clock.run(0);
          expect.soft(await findLayoutFaults(page, insets), `${id}: ${screen}`).toEqual([]);
        };
        await app.open(`?game=${id}&seed=1`);
        await expectFit('title');
        await clock.run(10_000);
        await expectFit('roll-call');
        await page.keyboard.press('Enter');
        await expectFit('ready');
        await clock.runTo('over');
        await expectFit('result');
      }
    });
  });
}
