// Faults common in games on phones that belong to no one screen. docs/testing.md lists them all.
import { centreOf } from './support/fingers.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen, readHud } from './support/page.ts';

test.use(LIGHTWEIGHT);

test('the same keys give the same game after a load, a game over and a demo', async ({
  app,
  clock,
  page,
}) => {
  const playOpening = async () => {
    // With the demo under way, the game's first frame is as long each time, so the keys fall on the same ticks.
    await clock.run(1500);
    await app.button('Play').tap();
    await clock.runTo('playing');
    for (const key of ['Right', 'Down', 'Right', 'Up', 'Left']) {
      await page.keyboard.press(`Arrow${key}`);
      await clock.run(900);
    }
    const midway = [await app.score(), await readHud(page, 'lives'), await app.picture()];
    return { midway, msToEnd: await clock.runTo('over'), score: await app.score() };
  };
  await app.open();
  const afterLoad = await playOpening();
  expect(afterLoad.score).toBeGreaterThan(3);
  expect(await playOpening(), 'after a game over').toEqual(afterLoad);
  await clock.runTo('attract');
  await clock.run(8000);
  expect(await playOpening(), 'after a demo').toEqual(afterLoad);
});

test('a slow drag steers, and so does a flick after a rest', async ({ app, clock, fingers, page }) => {
  await app.play();
  const { x, y } = await centreOf(app.maze);
  await fingers.down({ x, y });
  for (let dx = 1; dx <= 12; dx++) {
    await fingers.move({ x: x + dx, y });
    // Hammer reads the real time.
    await page.waitForTimeout(40);
  }
  expect(await app.litKey()).toBe('Right');

  await clock.run(600);
  await page.waitForTimeout(600);
  await fingers.move({ x: x + 12, y: y - 40 });
  expect(await app.litKey()).toBe('Up');
});

test('a press of the pad causes no layout, and changes only the keys that light or go out', async ({
  app,
  fingers,
  page,
}) => {
  await app.play();
  const keys = await Promise.all(['Left', 'Up', 'Right', 'Down'].map((name) => centreOf(app.button(name))));
  await fingers.tap(keys.at(-1)!);
  // Animations run in real time, and the end of one may cause a layout.
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const countLayouts = async () => {
    // Reading a size makes the browser do any layout that it owes.
    await page.evaluate(() => document.body.offsetWidth);
    const { metrics } = await session.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === 'LayoutCount')!.value;
  };
  const changes = await page.evaluateHandle(() => {
    const changed = new Set<string>();
    new MutationObserver((records) => {
      for (const { target, type, attributeName } of records)
        changed.add(`${target.parentElement?.ariaLabel}: ${attributeName ?? type}`);
    }).observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
    return changed;
  });

  const layouts = await countLayouts();
  for (let press = 0; press < 10; press++) await fingers.tap(keys[press % keys.length]!);
  expect(await app.litKey()).toBe('Up');
  expect(await countLayouts()).toBe(layouts);
  expect(await changes.evaluate((changed) => [...changed])).toEqual(['Direction pad: aria-pressed']);
});

test('the board keeps its shape as the address bar comes and goes', async ({ app, page }) => {
  await app.play();
  for (const height of [700, 844, 480]) {
    await page.setViewportSize({ width: 390, height });
    // A screenshot makes the browser render, which is when it tells the page of its new size.
    await page.screenshot();
    const box = (await app.maze.boundingBox())!;
    const shape = await app.maze.evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.height);
    expect(box.width / box.height, `at a height of ${height}`).toBeCloseTo(shape, 2);
    expect(box.y + box.height).toBeLessThanOrEqual(height);
  }
  await expectScreen(page, 'playing');
});
