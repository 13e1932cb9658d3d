import { expect, type Page } from '@playwright/test';
import type { Clock } from './clock.ts';
import { expectScreen, finishLoading, readHud } from './page.ts';

/** The app on a held clock. */
export class App {
  readonly #page: Page;
  readonly #clock: Clock;

  constructor(page: Page, clock: Clock) {
    this.#page = page;
    this.#clock = clock;
  }

  get maze() {
    return this.#page.getByRole('img', { name: 'The maze' }).locator('canvas');
  }

  get pad() {
    return this.#page.getByRole('group', { name: 'Direction pad' });
  }

  button(name: string) {
    return this.#page.getByRole('button', { name, exact: true });
  }

  /** Opens the title, and lets what is not in the first load arrive. That takes half a second of the clock. */
  async open(search = '?game=pocket&seed=1') {
    await this.#page.goto(`./${search}`);
    await expectScreen(this.#page, 'attract');
    await this.#clock.run(500);
    await finishLoading(this.#page);
  }

  /** Opens the app and runs to the first frame of play. */
  async play(search?: string) {
    await this.open(search);
    await this.#page.keyboard.press('Enter');
    await this.#clock.runTo('playing');
  }

  /** The name of the pad's lit key, which is the direction last asked for. */
  async litKey() {
    await this.#clock.run(0);
    const lit = this.pad.getByRole('button', { pressed: true });
    const names = await lit.evaluateAll((keys) => keys.map((key) => key.ariaLabel));
    expect(names.length).toBeLessThan(2);
    return names[0];
  }

  score() {
    return readHud(this.#page, 'score');
  }

  /** The maze's pixels, as a short string to compare. */
  picture() {
    return this.maze.evaluate(async (canvas: HTMLCanvasElement) => {
      const digest = await crypto.subtle.digest('SHA-1', new TextEncoder().encode(canvas.toDataURL()));
      return new Uint8Array(digest).join();
    });
  }
}
