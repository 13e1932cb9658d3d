import { defineConfig } from '@playwright/test';
import usual from '../playwright.config.ts';

export default defineConfig({
  ...usual,
  testDir: '.',
  outputDir: process.env.POCKET_PAC_RESULTS ?? '../../test-results',
  globalSetup: '../browser/support/find-chromium.ts',
  workers: 1,
});
