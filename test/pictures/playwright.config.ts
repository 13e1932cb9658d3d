import { defineConfig } from '@playwright/test';
import browserTests from '../playwright.config.ts';

export default defineConfig({
  ...browserTests,
  testDir: '.',
  outputDir: process.env.POCKET_PAC_RESULTS ?? '../../test-results',
  globalSetup: '../browser/support/find-chromium.ts',
  workers: 1,
  timeout: 5 * 60_000,
});
