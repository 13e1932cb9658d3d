// Takes the README's and the manifest's pictures from the built app. The clock is held and the autopilot's
// presses are worked out beforehand, so the same build gives the same pictures.
import type { Browser, BrowserContextOptions } from '@playwright/test';
import { seconds } from '../../src/engine/state.ts';
import { App } from '../browser/support/app.ts';
import { Clock } from '../browser/support/clock.ts';
import { expect, test } from '../browser/support/fixtures.ts';
import { performScript, scriptFor } from '../browser/support/games.ts';
import { savePicture } from './png.ts';

const PHONE = { viewport: { width: 390, height: 780 }, deviceScaleFactor: 2 };
const TABLET = { viewport: { width: 1024, height: 640 }, deviceScaleFactor: 1.5 };
/** The games in the strip, and how many seconds into each its picture is taken. */
const MOMENTS = { pocket: 14, craft: 12, rescue: 13, closeup: 12, arcade: 16 };

/** A game in play, or the menu if none is named. Each has a new profile, with no scores or saves. */
async function photograph(browser: Browser, device: BrowserContextOptions, id?: keyof typeof MOMENTS) {
  const context = await browser.newContext({ ...device, serviceWorkers: 'block' });
  // The demo behind the menu takes its seed from this.
  await context.addInitScript(() => (Math.random = () => 0.5));
  const page = await context.newPage();
  const clock = await Clock.on(page);
  const app = new App(page, clock);
  if (id) {
    const script = scriptFor(id, ({ tick, phase }) => tick >= seconds(MOMENTS[id]) && phase === 'playing');
    await app.open(`?game=${id}&seed=${script.seed}`);
    await page.keyboard.press('Enter');
    await performScript(page, clock, script);
    expect(await app.score()).toBe(script.score);
  } else {
    await app.open();
    await clock.run(4000);
  }
  const screenshot = await page.screenshot({ animations: 'disabled' });
  await context.close();
  return screenshot;
}

async function lineUp(browser: Browser, phones: Buffer[]) {
  const page = await browser.newPage({ isMobile: false, deviceScaleFactor: 1 });
  await page.setContent(`
    <style>
      main { display: flex; gap: 24px; width: max-content; padding: 32px; background: #23284d }
      img { width: ${PHONE.viewport.width}px; padding: 16px 6px; border: 4px solid #8d93c4; border-radius: 32px; background: #0b0d1f }
    </style>
    <main>${phones.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`).join('')}</main>`);
  return page.locator('main').screenshot();
}

test('takes the pictures', async ({ browser }) => {
  const menu = await photograph(browser, PHONE);
  const games: Buffer[] = [];
  for (const id of Object.keys(MOMENTS) as (keyof typeof MOMENTS)[])
    games.push(await photograph(browser, PHONE, id));

  savePicture('docs/pictures/games.png', await lineUp(browser, [menu, ...games]));
  savePicture('assets/screenshots/menu.png', menu);
  savePicture('assets/screenshots/narrow.png', games[0]!);
  savePicture('assets/screenshots/wide.png', await photograph(browser, TABLET, 'arcade'));
});
