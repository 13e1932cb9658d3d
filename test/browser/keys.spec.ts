import { expect, LIGHTWEIGHT, test } from './support/fixtures.ts';
import { expectScreen } from './support/page.ts';

test.use(LIGHTWEIGHT);

test('arrows and WASD steer, also with Caps Lock and on AZERTY', async ({ app, page }) => {
  await app.play();
  const directions = ['Up', 'Left', 'Down', 'Right'];
  for (const direction of directions) {
    await page.keyboard.press(`Arrow${direction}`);
    expect(await app.litKey()).toBe(direction);
  }

  // Playwright's keyboard knows only the US layout.
  const session = await page.context().newCDPSession(page);
  for (const letters of ['wasd', 'WASD', 'zqsd']) {
    for (const [place, code] of ['KeyW', 'KeyA', 'KeyS', 'KeyD'].entries()) {
      for (const type of ['keyDown', 'keyUp'] as const)
        await session.send('Input.dispatchKeyEvent', { type, code, key: letters[place]! });
      expect(await app.litKey(), `${letters[place]} of ${letters}`).toBe(directions[place]);
    }
  }
});

test('Enter starts, P pauses and resumes, M mutes, L lowers the quality and Q quits', async ({
  app,
  clock,
  page,
}) => {
  await app.open();
  await page.keyboard.press('Enter');
  await expectScreen(page, 'ready');
  await clock.runTo('playing');

  for (const resumeKey of ['p', 'Enter']) {
    await page.keyboard.press('p');
    await expectScreen(page, 'paused');
    await page.keyboard.press(resumeKey);
    await expectScreen(page, 'ready');
  }

  await page.keyboard.press('Escape');
  await app.button('Settings').click();
  for (const [key, name] of [
    ['m', 'Mute'],
    ['l', 'Low quality'],
  ] as const) {
    for (const checked of [true, false]) {
      await page.keyboard.press(key);
      await expect(page.getByRole('switch', { name })).toBeChecked({ checked });
    }
  }
  await app.button('Back').click();
  await expectScreen(page, 'paused');

  await page.keyboard.press('q');
  await expectScreen(page, 'attract');
});
