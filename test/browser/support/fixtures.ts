import { test as base, expect } from '@playwright/test';
import { App } from './app.ts';
import { Clock } from './clock.ts';
import { watchFaults } from './faults.ts';
import { Fingers } from './fingers.ts';
import { startSite, type Site } from './site.ts';

interface Fixtures {
  /** This test's own server. It is the base URL, so `page.goto('./?game=pocket')` opens the app. */
  site: Site;
  fingers: Fingers;
  /** A test that asks for `clock` or `app` holds the page's time: it passes only when the test runs it. */
  clock: Clock;
  app: App;
  /** Must be empty when the test ends. A test that provokes a fault on purpose takes it out. */
  faults: string[];
}

export const test = base.extend<Fixtures>({
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    await site.stop();
  },
  baseURL: ({ site }, use) => use(site.url),
  fingers: async ({ page }, use) => use(await Fingers.on(page)),
  clock: async ({ page }, use) => use(await Clock.on(page)),
  app: async ({ page, clock }, use) => use(new App(page, clock)),
  faults: [
    async ({ context, site }, use) => {
      const faults = await watchFaults(context, site.url);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

/** For `test.use`, where neither sharpness nor offline play matters. */
export const LIGHTWEIGHT = { deviceScaleFactor: 1, serviceWorkers: 'block' } as const;

export { expect };
