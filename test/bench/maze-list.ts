import type { Bench } from './figure.ts';
import { drawGrid, SIDES } from './grids.ts';
import { addressOf, waitForScreen, waitUntilInstalled } from './phone.ts';
import { PROMPT, timeButton, timeResponse } from './response.ts';

const KEPT = 20;
const LAST_COVER = '.rows > :last-child canvas';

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
      await page.addInitScript(
        (kept) => {
          for (let maze = 0; maze < kept.count; maze++) {
            const data = { name: `Grid ${maze}`, text: kept.text };
            localStorage.setItem(`pocket-pac:maze:${maze}`, JSON.stringify({ version: 1, data }));
          }
        },
        { count: KEPT, text },
      );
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
}
