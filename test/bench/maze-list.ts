import type { Page } from '@playwright/test';
import type { Bench } from './figure.ts';
import { drawGrid, SIDES } from './grids.ts';
import { addressOf, waitForScreen, waitUntilInstalled } from './phone.ts';
import { PROMPT, timeButton, timeResponse } from './response.ts';

const KEPT = 20;
const LONG_LISTS = [340, 2000];
/** Of those in view. */
const LAST_COVER = '.rows > :nth-child(7) canvas';

const keepMany = (page: Page, count: number, text: string) =>
  page.addInitScript(
    (kept) => {
      for (let maze = 0; maze < kept.count; maze++) {
        const data = { name: `Grid ${maze}`, text: kept.text };
        localStorage.setItem(`pocket-pac:maze:${maze}`, JSON.stringify({ version: 1, data }));
      }
    },
    { count, text },
  );

/** The screens of the player's own mazes, with many of one size kept. */
export async function list({ phone, report }: Bench) {
  for (const side of SIDES) {
    const subject = `${KEPT} of ${side}x${side}`;
    const text = drawGrid(side, 4);
    await phone.withTab(async (tab) => {
      const { page } = tab;
      const open = async (measure: string, button: string, selector: string) =>
        report(subject, measure, await timeButton(tab, button, selector), 'ms', PROMPT);
      const backTo = async (screen: string) => {
        await page.getByRole('button', { name: 'Back' }).tap();
        await waitForScreen(tab, screen);
        if (screen === 'mazes') await page.waitForSelector(LAST_COVER);
      };
      await keepMany(page, KEPT, text);
      await page.goto(addressOf('pocket'));
      await waitUntilInstalled(tab);
      await open('open the list', 'Mazes', '.thumbnail');
      await backTo('attract');
      report(subject, 'its last cover', await timeButton(tab, 'Mazes', LAST_COVER), 'ms');
      await open('edit one', 'Open Grid 9', '.maze-view canvas');
      await open('share it', 'Share', '.editor-box[hidden]');
      await backTo('mazes');
      await open('open New', 'New', '.thumbnails button');
      await backTo('mazes');
      await open('open Import', 'Import', 'textarea');
      const paste = () => page.locator('textarea').fill(text);
      report(subject, 'paste a text', await timeResponse(tab, paste, '.preview', 'input'), 'ms');
    });
  }
  for (const count of LONG_LISTS) {
    await phone.withTab(async (tab) => {
      const { page } = tab;
      await keepMany(page, count, drawGrid(31, 4));
      await page.goto(addressOf('pocket'));
      await waitUntilInstalled(tab);
      report(
        `${count} of 31x31`,
        'open the list',
        await timeButton(tab, 'Mazes', '.thumbnail'),
        'ms',
        PROMPT,
      );
      await page.locator('.panel-body').evaluate((body) => body.scrollBy(0, body.scrollHeight / 2));
      await page.waitForFunction(() => !document.querySelector('span.maze-preview'));
      const pixels = await page.$$eval('dialog canvas', (all: HTMLCanvasElement[]) =>
        all.reduce((sum, { width, height }) => sum + width * height, 0),
      );
      report(`${count} of 31x31`, 'its canvases', (pixels * 4) / 1e6, 'MB');
    });
  }
}
