import { type Browser, type CDPSession, chromium, type Page } from '@playwright/test';
import findChromium from '../browser/support/find-chromium.ts';
import browserTests from '../playwright.config.ts';
import { startHost } from './host.ts';

export const BASELINE = 'baseline';
export const FRAME_MS = 1000 / 60;

/** Desktop Chromium's own background work. Its address bar alone takes half a second of CPU in each new window. */
const UNWANTED = [
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'MediaRouter',
  'DialMediaRouteProvider',
  'OptimizationHints',
  'Translate',
];

export interface Tab {
  page: Page;
  session: CDPSession;
}

export const addressOf = (game: string, seed = 1) =>
  game === BASELINE ? 'baseline.html' : `?game=${game}&seed=${seed}`;

export const slowDown = ({ session }: Tab) => session.send('Emulation.setCPUThrottlingRate', { rate: 4 });

export const waitForScreen = ({ page }: Tab, screen: string) =>
  page.waitForSelector(`html[data-screen="${screen}"]`, { state: 'attached' });

/** Waits until the service worker has cached the app. */
export async function waitUntilInstalled({ page }: Tab) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    polling: 50,
  });
}

/** Chromium as the browser tests' phone, and a host for it to visit. */
export class Phone {
  readonly browser: Browser;
  readonly host: Awaited<ReturnType<typeof startHost>>;

  static async start(build: string) {
    findChromium();
    const host = await startHost(build);
    const args = [...browserTests.use!.launchOptions!.args!, `--disable-features=${UNWANTED.join()}`];
    const options = { args, executablePath: process.env.CHROMIUM };
    return new Phone(await chromium.launch(options), host);
  }

  private constructor(browser: Browser, host: Phone['host']) {
    this.browser = browser;
    this.host = host;
  }

  /** Lends a blank tab in a fresh profile. */
  async withTab<Result>(use: (tab: Tab) => Promise<Result>) {
    const { viewport, deviceScaleFactor, isMobile, hasTouch } = browserTests.use!;
    const options = { viewport, deviceScaleFactor, isMobile, hasTouch, baseURL: this.host.url };
    const context = await this.browser.newContext(options);
    try {
      const page = await context.newPage();
      return await use({ page, session: await context.newCDPSession(page) });
    } finally {
      await context.close();
    }
  }

  async stop() {
    await this.browser.close();
    this.host.stop();
  }
}
