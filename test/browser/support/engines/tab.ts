import type { Point } from '../fingers.ts';

export const PHONE = { width: 390, height: 844 };

/** The little that every browser's driver can do. Time is real here: there is no held clock. */
export interface Tab {
  goto(url: string): Promise<unknown>;
  /** Runs a function in the page. It sees nothing of the test but its argument. */
  evaluate<Result>(inPage: (argument: string) => Result, argument?: string): Promise<Awaited<Result>>;
  tap(point: Point): Promise<void>;
  press(key: Arrow): Promise<void>;
  /** A PNG. */
  screenshot(): Promise<Uint8Array>;
}

export type Arrow = 'ArrowLeft' | 'ArrowUp' | 'ArrowRight' | 'ArrowDown';

/** A browser that Playwright does not drive. */
export interface Engine {
  name: string;
  /** What must be installed before it can run, or undefined if nothing. */
  lacks: string | undefined;
  /** Starts it with an empty profile, and closes it when `use` has ended. */
  withTab(use: (tab: Tab) => Promise<void>): Promise<void>;
}

/** Playwright's pages and Puppeteer's have the same methods. */
export function tabOf(page: {
  goto(url: string): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  touchscreen: { tap(x: number, y: number): Promise<void> };
  keyboard: { press(key: Arrow): Promise<void> };
  screenshot(): Promise<Uint8Array>;
}): Tab {
  return {
    goto: (url) => page.goto(url),
    evaluate: (inPage, argument) => page.evaluate(callOf(inPage, argument)) as never,
    tap: ({ x, y }) => page.touchscreen.tap(x, y),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
  };
}

export const callOf = (inPage: (argument: string) => unknown, argument?: string) =>
  `(${String(inPage)})(${JSON.stringify(argument)})`;
