import { expect, type Page } from '@playwright/test';
import { pick, randomBelow, randomBetween, type Seeded } from '../../../../src/maze/random.ts';
import type { Clock } from '../clock.ts';
import type { Fingers, Point } from '../fingers.ts';
import { hidePage, readScreen, showPage } from '../page.ts';
import { CONTROLS, lookAtPage, reachControl, type Sight } from './sight.ts';

/** Real time for the app to rewind its history after a panel closes. */
const REWIND_MS = 150;
const PATIENCE = { timeout: 5000 };

const SIZES = [
  [320, 568],
  [390, 844],
  [390, 700],
  [768, 1024],
] as const;
const KEYS = [
  ...['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown', 'Enter', 'Space', 'Tab'].flatMap((key) => [
    key,
    key,
  ]),
  ...'Escape Shift+Tab Backspace Delete Home End w a s d p m q l z 7'.split(' '),
];
const TEXTS = ['', 'AB', '0', '-1', '<b>&"', 'ñ漢🙂', 'W'.repeat(300)];
const WRONG_FILES = ['', '{}', '[null]', 'not a backup'];
const WAITS_MS = [100, 200, 300, 500, 1000, 2000, 4000];
/** Long enough for an idle screen to move on. */
const IDLE_MS = 25_000;
/** Long enough to lose most games. */
const LOSING_MS = 60_000;

/** Does at random what a person could do to the app. It knows no screen: it uses whatever controls it sees. */
export class Monkey {
  /** What it has done, in words. */
  readonly log: string[] = [];
  readonly #page: Page;
  readonly #clock: Clock;
  readonly #fingers: Fingers;
  readonly #dice: Seeded;
  #sight!: Sight;
  #size: { width: number; height: number };
  #downloaded: Promise<string> | undefined;

  /** Each with its chances in a thousand. */
  readonly #actions: [number, () => Promise<void>][] = [
    [270, () => this.#useControl()],
    [50, () => this.#tapAnywhere()],
    [50, () => this.#swipe()],
    [15, () => this.#touchWithTwoFingers()],
    [300, () => this.#pressKey()],
    [95, () => this.#wait(pick(this.#dice, WAITS_MS))],
    [100, () => this.#sitOutCountdown()],
    [40, () => this.#leaveAlone()],
    [20, () => this.#rotate()],
    [5, () => this.#resize()],
    [25, () => this.#hide()],
    [10, () => this.#reload()],
    [20, () => this.#goBack()],
  ];

  constructor(page: Page, clock: Clock, fingers: Fingers, seed: number) {
    this.#page = page;
    this.#clock = clock;
    this.#fingers = fingers;
    this.#dice = { random: seed };
    this.#size = page.viewportSize()!;
    page.on('download', (download) => (this.#downloaded = download.path()));
    // With a listener, no file dialog opens. The monkey hands files to the input itself.
    page.on('filechooser', () => {});
  }

  async open() {
    await this.#page.addInitScript(
      (seed) => {
        // The app draws its games' seeds from here.
        let state = seed;
        Math.random = () => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;
      },
      randomBetween(this.#dice, 1, 1e9),
    );
    await this.#clock.hurryShortTimers();
    await this.#page.goto('./');
    await this.#awaitStart();
    await this.#look();
  }

  /** Does one thing, and returns what is then to be seen. */
  async act() {
    let roll = randomBelow(this.#dice, 1000);
    const [, action] = this.#actions.find(([chances]) => (roll -= chances) < 0)!;
    await action();
    return this.#look();
  }

  async #look() {
    return (this.#sight = await lookAtPage(this.#page));
  }

  #note(what: string) {
    this.log.push(`${this.log.length + 1}. On ${this.#sight.screen}: ${what}`);
  }

  #anyPoint(): Point {
    const { width, height } = this.#size;
    return { x: randomBelow(this.#dice, width), y: randomBelow(this.#dice, height) };
  }

  async #useControl() {
    const { index, name, kind } = pick(this.#dice, this.#sight.controls);
    this.#note(`use the ${kind} "${name}"`);
    const control = this.#page.locator(CONTROLS).nth(index);
    if (kind === 'file') return control.setInputFiles(await this.#anyFile());
    const point = await reachControl(this.#page, index, randomBetween(this.#dice, 30, 70) / 100);
    if (point) await this.#fingers.tap(point);
    if (kind === 'field') await this.#page.keyboard.insertText(pick(this.#dice, TEXTS));
  }

  async #anyFile() {
    const buffer = Buffer.from(pick(this.#dice, WRONG_FILES));
    const takesOwn = randomBelow(this.#dice, 2) === 0;
    return (
      (takesOwn && (await this.#downloaded)) || { name: 'file.json', mimeType: 'application/json', buffer }
    );
  }

  async #tapAnywhere() {
    const point = this.#anyPoint();
    this.#note(`tap ${point.x},${point.y}`);
    await this.#fingers.tap(point);
  }

  async #swipe() {
    const [from, to] = [this.#anyPoint(), this.#anyPoint()];
    this.#note(`swipe from ${from.x},${from.y} to ${to.x},${to.y}`);
    await this.#fingers.down(from);
    await this.#fingers.move(to);
    await this.#fingers.up();
  }

  async #touchWithTwoFingers() {
    const [first, second, to] = [this.#anyPoint(), this.#anyPoint(), this.#anyPoint()];
    this.#note(`hold ${first.x},${first.y} and swipe from ${second.x},${second.y} to ${to.x},${to.y}`);
    await this.#fingers.down(first, 0);
    await this.#fingers.down(second, 1);
    await this.#fingers.move(to, 1);
    await this.#fingers.up(0);
    await this.#fingers.up(1);
  }

  async #pressKey() {
    const key = pick(this.#dice, KEYS);
    this.#note(`press ${key}`);
    await this.#page.keyboard.press(key);
  }

  async #wait(ms: number) {
    this.#note(`wait ${ms} ms`);
    await this.#clock.run(ms);
  }

  async #sitOutCountdown() {
    this.#note('wait out any countdown');
    await this.#clock.run(IDLE_MS, 'html:not([data-screen=ready])');
  }

  async #leaveAlone() {
    if (!['ready', 'playing'].includes(this.#sight.screen ?? '')) return this.#wait(IDLE_MS);
    this.#note('wait for the game to end');
    await this.#clock.run(LOSING_MS, 'html:not([data-screen=ready], [data-screen=playing])');
  }

  #rotate() {
    return this.#setSize(this.#size.height, this.#size.width);
  }

  #resize() {
    const [width, height] = pick(this.#dice, SIZES);
    return this.#setSize(width, height);
  }

  async #setSize(width: number, height: number) {
    this.#note(`make the screen ${width}x${height}`);
    await this.#page.setViewportSize((this.#size = { width, height }));
  }

  async #hide() {
    const ms = pick(this.#dice, [0, 1000, 30_000]);
    this.#note(`hide for ${ms} ms`);
    await hidePage(this.#page);
    await this.#clock.run(ms);
    await showPage(this.#page);
  }

  /** Time is left standing, so the next few actions may meet an app that has only half loaded. */
  async #reload() {
    this.#note('reload');
    await this.#page.waitForTimeout(REWIND_MS);
    await this.#page.reload(PATIENCE).catch(allowAbort);
    await this.#awaitStart();
  }

  async #goBack() {
    this.#note('go back');
    await this.#page.waitForTimeout(REWIND_MS);
    const leavesApp = await this.#page.evaluate<boolean>('navigation.currentEntry.index === 0');
    await this.#page.goBack(PATIENCE).catch(allowAbort);
    // `goBack` returns at the first change of address, which may be one that the app made.
    if (leavesApp) await this.#page.waitForURL('about:blank', PATIENCE).catch(allowAbort);
    if (this.#page.url() === 'about:blank') await this.#page.goForward();
    await this.#awaitStart();
  }

  async #awaitStart() {
    await expect.poll(() => readScreen(this.#page), { intervals: [10] }).not.toBeNull();
  }
}

/**
 * A navigation is called off, with an error or in silence, if the app is still rewinding its history. No
 * person is quick enough to meet that, and the monkey goes on to check that the app is there.
 */
function allowAbort(error: Error) {
  if (error.name !== 'TimeoutError' && !error.message.includes('ERR_ABORTED')) throw error;
}
