import { expect } from '@playwright/test';
import type { Tab } from './tab.ts';

const OFTEN = { intervals: [100] };

export const readScreen = (tab: Tab) => tab.evaluate(() => document.documentElement.dataset.screen);

export function expectScreen(tab: Tab, screen: string) {
  // A driver may fail to read a page that is reloading.
  return expect.poll(() => readScreen(tab).catch(String), OFTEN).toBe(screen);
}

export function expectOfflineReady(tab: Tab) {
  return expect
    .poll(() => tab.evaluate(() => navigator.serviceWorker.controller?.state), OFTEN)
    .toBe('activated');
}

export async function findButton(tab: Tab, name: string) {
  const centre = () =>
    tab.evaluate((wanted) => {
      const box = [...document.querySelectorAll('button')]
        .filter((button) => (button.ariaLabel ?? button.textContent).trim().startsWith(wanted))
        .map((button) => button.getBoundingClientRect())
        .find(({ width }) => width > 0);
      return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    }, name);
  await expect.poll(centre, { ...OFTEN, message: `The button ${name} shows` }).toBeTruthy();
  return (await centre())!;
}

export async function tapButton(tab: Tab, name: string) {
  // Sooner, it could be taken for the second of a double tap, or miss a panel that is still sliding in.
  const isSettled = () =>
    !document.querySelector('.shield') && !document.querySelector('dialog')?.getAnimations().length;
  await expect.poll(() => tab.evaluate(isSettled), OFTEN).toBe(true);
  await tab.tap(await findButton(tab, name));
}
