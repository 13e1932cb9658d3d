import type { Page } from '@playwright/test';
import type { Clock } from './support/clock.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen, hidePage, showPage } from './support/page.ts';

test.use(LIGHTWEIGHT);

declare const locks: { released: boolean }[];
declare const pulses: number[][];

const BUTTONS = { a: 0, b: 1, start: 9, up: 12, down: 13, left: 14, right: 15 };

/** Plugs a gamepad into the second slot, leaving a null in the first. */
async function plugIn(page: Page, clock: Clock) {
  const hold = (down: number, axes = [0, 0]) =>
    page.evaluate(
      (now) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === now.down }));
        Object.assign(navigator, { getGamepads: () => [null, { index: 1, buttons, axes: now.axes }] });
      },
      { down, axes },
    );
  const flick = async (down: number, axes?: number[]) => {
    await hold(down, axes);
    await clock.run(100);
    await hold(-1);
    await clock.run(100);
  };
  await hold(-1);
  await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
  return {
    async press(...names: (keyof typeof BUTTONS)[]) {
      for (const name of names) await flick(BUTTONS[name]);
    },
    tilt: (x: number, y: number) => flick(-1, [x, y]),
    unplug: () =>
      page.evaluate(() => {
        navigator.getGamepads = () => [null, null];
        dispatchEvent(new Event('gamepaddisconnected'));
      }),
  };
}

test('a gamepad starts, steers and pauses, and unplugging pauses and ends the polling', async ({
  app,
  clock,
  page,
}) => {
  await app.open();
  const gamepad = await plugIn(page, clock);
  await gamepad.press('a');
  await clock.runTo('playing');
  await gamepad.press('up');
  expect(await app.litKey()).toBe('Up');
  await gamepad.tilt(0.9, 0.2);
  expect(await app.litKey()).toBe('Right');
  await gamepad.press('start');
  await expectScreen(page, 'paused');
  await gamepad.press('start');
  await clock.runTo('playing');

  await gamepad.unplug();
  await expectScreen(page, 'paused');
  const frames = await clock.framesRequested();
  await clock.run(1000);
  expect(await clock.framesRequested()).toBe(frames);
});

test('a first gamepad is heard at once, just after a turn by key and in a pause', async ({
  app,
  clock,
  page,
}) => {
  await app.play();
  await page.keyboard.press('ArrowRight');
  await (await plugIn(page, clock)).press('up');
  expect(await app.litKey()).toBe('Up');

  await app.play();
  await page.keyboard.press('p');
  await (await plugIn(page, clock)).press('start');
  await expectScreen(page, 'ready');
});

test('a gamepad works the menu and Settings, and scrolls a page of text', async ({ app, clock, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await app.open();
  const gamepad = await plugIn(page, clock);
  await gamepad.press('down', 'down', 'right');
  await expect(app.button('Controls')).toBeFocused();
  await expect(app.button('Controls')).toHaveCSS('outline-style', 'solid');
  await gamepad.press('a');
  const lastLine = page.getByText('Pause, resume');
  await expect(lastLine).not.toBeInViewport();
  await gamepad.press(...Array<'down'>(10).fill('down'));
  await expect(lastLine).toBeInViewport();
  await gamepad.press('b');
  await expectScreen(page, 'attract');

  await gamepad.press('start', 'start', 'down', 'down');
  await expect(app.button('Settings')).toBeFocused();
  await gamepad.press('a');
  await expect(page.getByRole('slider', { name: 'Game speed' })).toBeVisible();
  await gamepad.press('down', 'left', 'down', 'down', 'left', 'down', 'down', 'down', 'down', 'a');
  await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveValue('90');
  await expect(page.getByRole('radiogroup', { name: 'Pad size' }).getByLabel('Medium')).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Mute' })).toBeChecked();
  await gamepad.press('b');
  await expectScreen(page, 'paused');
});

test('the screen is held awake in play only', async ({ app, clock, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { locks: [] });
    const request = async () => {
      const lock = { released: false, release: async () => void (lock.released = true) };
      locks.push(lock);
      return lock;
    };
    Object.defineProperty(navigator, 'wakeLock', { value: { request } });
  });
  const held = () => page.evaluate(() => locks.map(({ released }) => !released));
  await app.open();
  expect(await held()).toEqual([]);
  await page.keyboard.press('Enter');
  await clock.runTo('playing');
  expect(await held()).toEqual([true]);
  await hidePage(page);
  await showPage(page);
  expect(await held()).toEqual([false]);
  await page.keyboard.press('p');
  expect(await held()).toEqual([false, true]);
  await clock.runTo('over');
  expect(await held()).toEqual([false, false]);
});

test('each death vibrates, but not in the demo or once it is switched off', async ({ app, clock, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { pulses: [] });
    Object.assign(navigator, { vibrate: (pulse: number[]) => pulses.push(pulse) });
  });
  const countPulses = () => page.evaluate(() => pulses.splice(0).length);
  await app.open();
  await clock.run(9000);
  expect(await countPulses()).toBe(0);
  await page.keyboard.press('Enter');
  const lives = Number(await page.locator('[data-hud=lives]').textContent());
  await clock.runTo('over');
  expect(await countPulses()).toBe(lives);

  await app.open();
  await app.button('Settings').click();
  await page.getByRole('switch', { name: 'Vibration' }).uncheck();
  await app.play();
  await clock.runTo('over');
  expect(await countPulses()).toBe(0);
});

for (const state of ['missing', 'refused']) {
  test(`the game plays to its end when the devices are ${state}`, async ({ app, clock, page }) => {
    await page.addInitScript((areRefused) => {
      for (const name of ['vibrate', 'wakeLock', 'getGamepads'])
        Reflect.deleteProperty(Navigator.prototype, name);
      if (!areRefused) return;
      Object.assign(navigator, {
        vibrate: () => false,
        wakeLock: { request: () => Promise.reject(new DOMException('', 'NotAllowedError')) },
        getGamepads() {
          throw new DOMException('', 'SecurityError');
        },
      });
    }, state === 'refused');
    await app.open();
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await app.button('Settings').click();
    await expect(page.getByRole('switch', { name: 'Mute' })).toBeAttached();
    await expect(page.getByRole('switch', { name: 'Vibration' })).toHaveCount(state === 'missing' ? 0 : 1);
    await app.button('Back').click();
    await app.button('Play').click();
    await clock.runTo('over');
    expect(await app.score()).toBeGreaterThan(0);
  });
}
