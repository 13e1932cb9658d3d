import type { Page } from '@playwright/test';
import { App } from './app.ts';
import { Clock } from './clock.ts';

/** Another tab of the same profile, on a held clock of its own. */
export async function openTab(beside: Page) {
  const page = await beside.context().newPage();
  const clock = await Clock.on(page);
  return { page, clock, app: new App(page, clock) };
}
