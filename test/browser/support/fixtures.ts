import { test as base, expect } from '@playwright/test';
import { watchFaults } from './faults.ts';
import { Fingers } from './fingers.ts';
import { startSite, type Site } from './site.ts';

interface Fixtures {
  /** This test's own server. It is the base URL, so `page.goto('./?game=pocket')` opens the app. */
  site: Site;
  fingers: Fingers;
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
  faults: [
    async ({ context, site }, use) => {
      const faults = await watchFaults(context, site.url);
      await use(faults);
      expect(faults).toEqual([]);
    },
    { auto: true },
  ],
});

export { expect };
