import type { Locator, Page } from '@playwright/test';
import type { Tab } from './phone.ts';

export const PROMPT = { atMost: 100 };

declare const responded: Promise<number>;

/** Milliseconds from the first `eventType` that `act` causes until a frame in which `selector` matches is painted. */
export async function timeResponse(
  { page }: Tab,
  act: () => Promise<unknown>,
  selector: string,
  eventType = 'pointerup',
) {
  await page.evaluate(
    (wanted) => {
      const responded = new Promise((resolve, reject) => {
        const watch = ({ timeStamp }: Event) =>
          requestAnimationFrame(function look() {
            if (!document.querySelector(wanted.selector)) return void requestAnimationFrame(look);
            // Either comes after the paint. Chromium holds timers back for 100 ms after a finger lands.
            const finish = () => resolve(performance.now() - timeStamp);
            setTimeout(finish);
            requestAnimationFrame(finish);
          });
        addEventListener(wanted.eventType, watch, { capture: true, once: true });
        setTimeout(() => reject(new Error(`Nothing came to match ${wanted.selector}.`)), 10_000);
      });
      responded.catch(() => {});
      Object.assign(window, { responded });
    },
    { selector, eventType },
  );
  await act();
  return page.evaluate(() => responded);
}

export const timeButton = (tab: Tab, name: string, selector: string, within: Page | Locator = tab.page) =>
  timeResponse(tab, () => within.getByRole('button', { name, exact: true }).tap(), selector);
