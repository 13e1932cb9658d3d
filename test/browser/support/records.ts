import { readFileSync } from 'node:fs';
import type { Locator, Page } from '@playwright/test';
import type { Clock } from './clock.ts';

export const SAMPLE: Record<string, string> = JSON.parse(
  readFileSync(new URL('../../samples/version-1/storage.json', import.meta.url), 'utf8'),
);
/** One life, so that a game is soon over. */
export const BEANS = '?game=beans&seed=1';

/** The data of the stored records whose names begin so. */
export const readRecords = (page: Page, start: string) =>
  page.evaluate(
    (prefix) =>
      Object.entries<string>(localStorage)
        .filter(([key]) => key.startsWith(prefix))
        .map(([, text]) => JSON.parse(text).data),
    `pocket-pac:${start}`,
  );

export const readScores = (page: Page) => readRecords(page, 'score');

/** The one played last comes first. */
export const readSaves = async (page: Page, id = 'pocket') =>
  (await readRecords(page, `save:${id}`)).sort((one, other) => other.time - one.time);

export const readSave = async (page: Page, id?: string) => (await readSaves(page, id))[0];

/** Fills storage before the app's first visit only. */
export const seed = (page: Page, items: Record<string, string>) =>
  page.addInitScript((all) => localStorage.length > 0 || Object.assign(localStorage, all), items);

export async function steerAndRun(page: Page, clock: Clock, ms = 600) {
  for (const key of ['ArrowRight', 'ArrowUp']) {
    await page.keyboard.press(key);
    await clock.run(ms / 2);
  }
}

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });

/** Presses Export, and returns the file's text. */
export async function exportBackup(within: Page | Locator) {
  const page = 'page' in within ? within.page() : within;
  const [download] = await Promise.all([page.waitForEvent('download'), button(within, 'Export').click()]);
  return readFileSync(await download.path(), 'utf8');
}

export async function importBackup(page: Page, text: string) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, 'Import').click()]);
  await chooser.setFiles({ name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) });
}
