import { expect, type Frame, type Page } from '@playwright/test';

export function readScreen(page: Page) {
  return page.locator('html').getAttribute('data-screen');
}

/** Waits until the app shows this screen. */
export async function expectScreen(page: Page, screen: string, options?: { timeout: number }) {
  await expect(page.locator('html')).toHaveAttribute('data-screen', screen, options);
}

export async function readHud(page: Page, name: 'score' | 'lives' | 'level') {
  return Number(await page.locator(`[data-hud="${name}"]`).textContent());
}

export function hidePage(page: Page) {
  return setVisibility(page, 'hidden');
}

export function showPage(page: Page) {
  return setVisibility(page, 'visible');
}

/** Tabs under Playwright never become hidden, so this only tells the page so. Its frames keep coming. */
async function setVisibility(page: Page, visibility: DocumentVisibilityState) {
  await page.evaluate((state) => {
    Object.defineProperties(document, {
      visibilityState: { value: state, configurable: true },
      hidden: { value: state === 'hidden', configurable: true },
    });
    document.dispatchEvent(new Event('visibilitychange', { bubbles: true }));
  }, visibility);
}

/** Waits until the service worker has cached the app and controls the page. */
export async function expectOfflineReady(page: Page) {
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

/** Waits until the lazy parts that the app has asked for have arrived and started. */
export async function finishLoading(page: Page | Frame) {
  await page.evaluate(async () => {
    const chunks = document.querySelector('meta[name="pocket-pac:chunks"]')?.getAttribute('content') ?? '';
    for (const file of chunks.match(/\S*(extras|autopilot)\S*/g) ?? [])
      await import(new URL(file, location.href).href);
    // Some parts take a second `import()`, and each takes a task.
    for (let task = 0; task < 4; task++) await new Promise((resolve) => setTimeout(resolve));
  });
}
