import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures.ts';
import { spyOnSounds } from './support/spies.ts';

test.use({ deviceScaleFactor: 1 });

for (const name of [
  'vibrate',
  'wakeLock',
  'getGamepads',
  'share',
  'AudioContext',
  'serviceWorker',
  'locks',
]) {
  test(`without ${name}, a game is played to its end`, async ({ app, clock, page }) => {
    await page.addInitScript((missing) => {
      for (const owner of [window, Navigator.prototype]) Reflect.deleteProperty(owner, missing);
    }, name);
    await app.play('?game=beans&seed=1');
    expect(await page.evaluate((missing) => missing in window || missing in navigator, name)).toBe(false);
    await page.evaluate(() => dispatchEvent(new Event('gamepadconnected')));
    await app.button('Pause').tap();
    await app.button('Resume').tap();
    await app.button('Right').tap();
    await clock.runTo('over');
    expect(await app.score()).toBeGreaterThan(0);
  });
}

declare const audio: { context: AudioContext; isRefusing: boolean };

/** Makes every new context start suspended, as on a phone, and refuse to resume while `isRefusing`. */
function takeChargeOfSound(isRefusing: boolean) {
  const audio = { context: {}, isRefusing };
  const Real = AudioContext;
  class Strict extends Real {
    constructor() {
      super();
      audio.context = this;
      void this.suspend();
    }
    override resume() {
      return audio.isRefusing
        ? Promise.reject(new DOMException('Refused', 'NotAllowedError'))
        : super.resume();
    }
  }
  Object.assign(window, { audio, AudioContext: Strict });
}

const expectSound = (page: Page, state: string) =>
  expect.poll(() => page.evaluate(() => audio.context.state)).toBe(state);

test.describe('the next tap brings sound back', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [trial, isRefusing] of [
    ['after the first resume is refused', true],
    ['after a call interrupts it', false],
  ] as const) {
    test(trial, async ({ app, clock, page }) => {
      await page.addInitScript(takeChargeOfSound, isRefusing);
      const countSounds = await spyOnSounds(page);
      await app.play();
      if (!isRefusing) {
        await expectSound(page, 'running');
        await page.evaluate(async () => {
          const { context } = audio;
          await context.suspend();
          // Only Safari has this state.
          const stateOf = () => Reflect.get(BaseAudioContext.prototype, 'state', context);
          Object.defineProperty(context, 'state', {
            get: () => stateOf().replace('suspended', 'interrupted'),
          });
        });
      }
      await expectSound(page, isRefusing ? 'suspended' : 'interrupted');

      await page.evaluate(() => (audio.isRefusing = false));
      await app.button('Left').tap();
      await expectSound(page, 'running');
      const before = await countSounds();
      await clock.run(2000);
      expect(await countSounds()).toBeGreaterThan(before);
    });
  }
});
