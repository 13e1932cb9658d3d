import type { Page } from '@playwright/test';
import type { App } from './support/app.ts';
import { centreOf } from './support/fingers.ts';
import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { findLayoutFaults, NO_INSETS, setNotches } from './support/layout.ts';
import { expectScreen } from './support/page.ts';
import { spyOnSounds } from './support/spies.ts';

test.use(LIGHTWEIGHT);

const choice = (page: Page, group: string, name: string) =>
  page.getByRole('radiogroup', { name: group }).getByRole('radio', { name });

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Pauses the game, makes choices in Settings, and resumes. */
async function choose(page: Page, app: App, choices: Record<string, string>) {
  await press(page, 'p');
  await app.button('Settings').click();
  for (const [group, name] of Object.entries(choices)) await choice(page, group, name).check();
  await press(page, 'Escape');
  await expectScreen(page, 'paused');
  await press(page, 'p');
}

test('settings change by touch and are kept, and the volume blips', async ({ app, fingers, page }) => {
  const countSounds = await spyOnSounds(page);
  await app.open();
  await app.button('Settings').tap();
  const volume = page.getByRole('slider', { name: 'Volume' });
  await volume.scrollIntoViewIfNeeded();
  const { x, y, width, height } = (await volume.boundingBox())!;
  expect(await countSounds()).toBe(0);
  await fingers.stroke([{ x: x + width - 14, y: y + height / 2 }, volume]);
  await expect(volume).toHaveValue('50');
  expect(await countSounds()).toBeGreaterThan(0);
  await choice(page, 'Flashing', 'Reduced').tap();
  await page.getByRole('switch', { name: 'Ghost shapes' }).tap();

  await app.open();
  await app.button('Settings').tap();
  await expect(volume).toHaveValue('50');
  await expect(choice(page, 'Flashing', 'Reduced')).toBeChecked();
  await expect(page.getByRole('switch', { name: 'Ghost shapes' })).toBeChecked();
});

test('a panel says so if it cannot be fetched', async ({ app, page, site }) => {
  await app.open();
  await site.stop();
  await app.button('Mazes').tap();
  await expect(page.getByText('Mazes could not be loaded')).toBeVisible();
  await app.button('Back').tap();
  await expectScreen(page, 'attract');
});

for (const { width, height, notches } of [
  { width: 320, height: 568, notches: { top: 20 } },
  { width: 844, height: 390, notches: { left: 47, right: 47, bottom: 21 } },
]) {
  test(`the pad moves, shrinks and hides at ${width}x${height}`, async ({ app, page }) => {
    const insets = { ...NO_INSETS, ...notches };
    await page.setViewportSize({ width, height });
    await setNotches(page, insets);
    await app.play('?game=rescue&seed=1');
    const sides = async () =>
      Promise.all([app.pad, app.button('Action')].map(async (part) => (await centreOf(part)).x > width / 2));
    const padWidth = async () => (await app.pad.boundingBox())!.width;

    await choose(page, app, { 'Pad place': 'Left' });
    expect(await sides()).toEqual([false, true]);
    expect(await findLayoutFaults(page, insets)).toEqual([]);
    const largeWidth = await padWidth();

    await choose(page, app, { 'Pad place': 'Right', 'Pad size': 'Small' });
    expect(await sides()).toEqual([true, false]);
    expect(await findLayoutFaults(page, insets)).toEqual([]);
    expect(await padWidth()).toBeLessThan(largeWidth * 0.8);

    await choose(page, app, { 'Pad place': 'Hidden' });
    await expect(app.pad).toBeHidden();
    for (const name of ['Action', 'Pause']) await expect(app.button(name)).toBeVisible();
    expect(await findLayoutFaults(page, insets)).toEqual([]);
  });
}

test('sensitivity sets the length of a swipe, and a swipe in a panel does not steer', async ({
  app,
  fingers,
  page,
}) => {
  await app.play();
  const { x, y } = await centreOf(app.maze);
  const swipe = (dx: number, dy: number) =>
    fingers.stroke([
      { x, y },
      { x: x + dx, y: y + dy },
    ]);
  await choose(page, app, { 'Swipe sensitivity': 'High' });
  await swipe(0, -7);
  expect(await app.litKey()).toBe('Up');
  await choose(page, app, { 'Swipe sensitivity': 'Low' });
  await swipe(0, 16);
  expect(await app.litKey()).toBe('Up');
  await swipe(0, 24);
  expect(await app.litKey()).toBe('Down');

  await press(page, 'p');
  await app.button('Settings').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  await swipe(40, 0);
  await press(page, 'Escape');
  await expectScreen(page, 'paused');
  await press(page, 'p');
  expect(await app.litKey()).toBe('Down');
});

test('at half speed the same game takes twice as long, and the demo keeps its pace', async ({
  app,
  clock,
  page,
}) => {
  const timeCountdown = async () => {
    await press(page, 'Enter');
    return clock.runTo('playing');
  };
  const watchDemo = async () => {
    await app.open();
    await clock.run(4000);
    return app.picture();
  };
  // The demo's seed is random.
  await page.addInitScript(() => (Math.random = () => 0.5));
  const demo = await watchDemo();
  const usual = await timeCountdown();
  await press(page, 'q');
  await app.button('Settings').click();
  await page.getByRole('slider', { name: 'Game speed' }).press('Home');
  expect(await watchDemo()).toBe(demo);
  expect((await timeCountdown()) / usual).toBeCloseTo(2, 0.5);
});

test.describe('with a keyboard', () => {
  test.use({ viewport: { width: 1280, height: 600 }, isMobile: false, hasTouch: false });

  test('keys are remapped, swapped, refused, shown and reset', async ({ app, page }) => {
    await app.open();
    await app.button('Settings').click();
    const assign = async (button: string, key: string) => {
      await app.button(button).click();
      await expect(page.getByText('Press a key for')).toBeVisible();
      await press(page, key);
    };
    await assign('Up W', 'i');
    await assign('Pause P', 'm');
    await expect(page.getByText('Swapped: Pause is now M, Mute is now P.')).toBeVisible();
    await expect(page.getByRole('switch', { name: 'Mute' })).not.toBeChecked();
    await assign('Quit Q', 'Enter');
    await expect(page.getByText('Nothing changed')).toBeVisible();
    await assign('Quit Q', 'Escape');
    await expect(app.button('Quit Q')).toBeVisible();
    await choice(page, 'Pad place', 'Centre').check();

    await app.open();
    await app.button('Controls').click();
    await expect(page.getByRole('dialog').getByText('Arrows, IASD')).toBeVisible();
    await press(page, 'Escape');
    await expectScreen(page, 'attract');
    await press(page, 'Enter', 'i');
    expect(await app.litKey()).toBe('Up');
    await press(page, 's', 'w');
    expect(await app.litKey()).toBe('Down');
    await expect(page.locator('#legend')).toContainText('MPausePMute');
    await press(page, 'm');
    await app.button('Settings').click();
    await app.button('Reset keys').click();
    await expect(app.button('Pause P')).toBeVisible();
  });

  test('the arrows move the focus, adjust settings and reach every row', async ({ app, page }) => {
    await app.open();
    await press(page, 'ArrowDown');
    await expect(app.button('Play')).toBeFocused();
    await press(page, 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowRight');
    await expect(app.button('Settings')).toBeFocused();
    await press(page, 'Enter');
    await expect(app.button('Back')).toBeFocused();
    await expect(page.getByRole('slider', { name: 'Game speed' })).toBeVisible();

    await press(page, 'ArrowDown', 'ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowDown');
    await expect(page.getByRole('slider', { name: 'Game speed' })).toHaveValue('110');
    await expect(choice(page, 'Pad place', 'Left')).toBeChecked();
    await expect(choice(page, 'Pad size', 'Large')).toBeFocused();
    for (const name of [
      'Swipe sensitivity',
      'Volume',
      'Music',
      'Mute',
      'Vibration',
      'Contrast',
      'Motion',
      'Flashing',
    ]) {
      await press(page, 'ArrowDown');
      await expect(page.locator('.setting:focus-within')).toContainText(name);
      await expect(page.locator(':focus')).toBeInViewport({ ratio: 1 });
    }
    await press(page, ...Array<string>(15).fill('ArrowUp'));
    await expect(app.button('Back')).toBeFocused();
    await press(page, 'Space');
    await expect(app.button('Settings')).toBeFocused();
  });

  test('a held arrow does not scroll, and typing gives no commands', async ({ app, page }) => {
    await app.play();
    const wasPrevented = await page.evaluateHandle(() => {
      const log: boolean[] = [];
      addEventListener('keydown', (event) => log.push(event.defaultPrevented));
      return log;
    });
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down('ArrowDown');
    expect(await wasPrevented.jsonValue()).toEqual([true, true, true]);

    await press(page, 'p');
    await page.evaluate(() => {
      const field = Object.assign(document.createElement('input'), { ariaLabel: 'Name' });
      document.querySelector('nav:not([hidden])')!.appendChild(field).focus();
    });
    await press(page, 'q', 'p', 'Space', 'ArrowLeft', 'm', 'Enter');
    await expect(page.getByRole('textbox', { name: 'Name' })).toHaveValue('qpm ');
    await expectScreen(page, 'paused');
  });
});
