import { defineConfig } from '@playwright/test';

export default defineConfig({
  testDir: 'browser',
  outputDir: process.env.POCKET_PAC_RESULTS ?? '../test-results',
  globalSetup: './browser/support/find-chromium.ts',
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
    // Workers read this file again after the global setup has set CHROMIUM.
    // Playwright's default flags already turn off background networking, updates and telemetry.
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
});
