import { defineConfig } from '@playwright/test';

const browserTests = defineConfig({
  testDir: 'browser',
  outputDir: process.env.POCKET_PAC_RESULTS ?? '../test-results',
  globalSetup: ['./browser/support/find-chromium.ts', './browser/support/engines/other-engines.ts'],
  fullyParallel: true,
  workers: 2,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 390, height: 844 },
    deviceScaleFactor: 3,
    isMobile: true,
    hasTouch: true,
    screenshot: 'only-on-failure',
    launchOptions: {
      // Workers read this file again after the global setup has set CHROMIUM.
      executablePath: process.env.CHROMIUM,
      // Playwright's flags turn off updates and telemetry, but Chromium would still look up its maker's hosts.
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost'],
    },
  },
});

/** For a folder of slow work in Chromium alone, one test at a time. */
export const longRun = (minutes: number) =>
  defineConfig({
    ...browserTests,
    testDir: '.',
    outputDir: process.env.POCKET_PAC_RESULTS ?? '../../test-results',
    globalSetup: '../browser/support/find-chromium.ts',
    workers: 1,
    timeout: minutes * 60_000,
  });

export default browserTests;
