import { test } from '../fixtures.ts';
import type { Site } from '../site.ts';
import { OTHER_ENGINES } from './other-engines.ts';
import { type Tab, tabOf } from './tab.ts';

/** Declares the same test for Chromium, WebKit and Firefox. */
export function testInEachEngine(title: string, body: (tab: Tab, site: Site) => Promise<void>) {
  test(`Chromium: ${title}`, ({ page, site }) => body(tabOf(page), site));
  for (const engine of OTHER_ENGINES) {
    test(`${engine.name}: ${title}`, async ({ site }) => {
      test.skip(engine.lacks !== undefined, `It needs ${engine.lacks}.`);
      await engine.withTab((tab) => body(tab, site));
    });
  }
}
