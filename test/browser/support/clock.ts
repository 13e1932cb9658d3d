import type { Frame, Page } from '@playwright/test';

interface PageClock {
  framesRequested: number;
  isHurried: boolean;
  /** Returns the time that passed, which is less than `ms` if `selector` came to match. */
  run(ms: number, selector?: string): Promise<number>;
  runTicks(ticks: number): void;
}

declare const testClock: PageClock;

const LONGEST_WAIT_MS = 10 * 60_000;

/**
 * Stops the page's frames and timers, and runs them on demand as fast as the CPU allows. Nothing in the game
 * moves between two calls. Playwright's own clock would draw six times as many frames.
 */
export class Clock {
  readonly #page: Page;
  /** Whose time it runs: the page's own, or that of a frame in it. */
  readonly #frame: Frame;

  /** Call before the page is opened. */
  static async on(page: Page) {
    await page.addInitScript(installClock);
    return new Clock(page);
  }

  private constructor(page: Page, frame = page.mainFrame()) {
    this.#page = page;
    this.#frame = frame;
  }

  in(frame: Frame) {
    return new Clock(this.#page, frame);
  }

  /**
   * Runs in frames of 100 ms, and stops early if an element comes to match the selector `until`.
   * `run(0)` only lets the page finish showing what has happened.
   */
  async run(ms: number, until?: string) {
    await this.#frame.evaluate((wanted) => testClock.run(...wanted), [ms, until] as const);
  }

  /** Runs an exact number of the game's ticks. The first frame after a start is always one tick. */
  async runTicks(ticks: number) {
    await this.#frame.evaluate((count) => testClock.runTicks(count), ticks);
  }

  /** Runs until the app shows this screen, and returns the milliseconds that took. */
  async runTo(screen: string) {
    const wanted = [LONGEST_WAIT_MS, `html[data-screen="${screen}"]`] as const;
    const passed = await this.#frame.evaluate((until) => testClock.run(...until), wanted);
    if (passed >= LONGEST_WAIT_MS) throw new Error(`The app never reached the screen "${screen}".`);
    return passed;
  }

  /**
   * For very long tests: the clock calls short timers instead of waiting for them, and so no longer leaves
   * the browser time for its own events. Call before the page is opened.
   */
  async hurryShortTimers() {
    await this.#page.addInitScript(() => (testClock.isHurried = true));
  }

  framesRequested() {
    return this.#frame.evaluate(() => testClock.framesRequested);
  }
}

function installClock() {
  /** The most game that the frame loop runs in one frame. */
  const FRAME_MS = 100;
  /** Shorter timers only put off work, such as rendering. They stay real, so the page answers touches. */
  const SHORTEST_HELD_MS = 50;
  const realSetTimeout = setTimeout.bind(window);
  const realClearTimeout = clearTimeout.bind(window);
  const frames = new Map<number, FrameRequestCallback>();
  const held = new Map<number, { due: number; callback: () => void }>();
  const short = new Map<unknown, () => void>();
  let now = 0;
  // Negative, to stay apart from the browser's own.
  let lastId = 0;

  async function settle() {
    await Promise.resolve();
    if (clock.isHurried) {
      for (const [id, callback] of short) {
        clearTimeout(id as number);
        callback();
        await Promise.resolve();
      }
    }
    while (short.size > 0) await new Promise((resolve) => realSetTimeout(resolve));
  }

  function runFrame(ms = FRAME_MS) {
    now += ms;
    for (const [id, { due, callback }] of Array.from(held)) if (due <= now && held.delete(id)) callback();
    for (const [id, callback] of Array.from(frames)) if (frames.delete(id)) callback(now);
  }

  const clock: PageClock = {
    framesRequested: 0,
    isHurried: false,
    async run(ms, selector) {
      const start = now;
      await settle();
      while (now - start < ms && !(selector && document.querySelector(selector))) {
        runFrame();
        await settle();
      }
      return now - start;
    },
    runTicks(ticks) {
      for (let left = ticks; left > 0; left -= 6) runFrame((Math.min(left, 6) * 1000) / 60);
    },
  };

  Object.assign(window, {
    testClock: clock,
    requestAnimationFrame(callback: FrameRequestCallback) {
      clock.framesRequested++;
      frames.set(--lastId, callback);
      return lastId;
    },
    cancelAnimationFrame: (id: number) => frames.delete(id),
    setTimeout(callback: () => void, ms = 0) {
      if (ms >= SHORTEST_HELD_MS) {
        held.set(--lastId, { due: now + ms, callback });
        return lastId;
      }
      const id = realSetTimeout(() => {
        short.delete(id);
        callback();
      }, ms);
      short.set(id, callback);
      return id;
    },
    clearTimeout(id: number) {
      held.delete(id);
      if (short.delete(id)) realClearTimeout(id);
    },
  });
}
