import { type CDPSession, expect, type Locator, type Page } from '@playwright/test';

/** In CSS pixels from the top left of the viewport. */
export interface Point {
  x: number;
  y: number;
}

/** A point, or the centre of an element. */
type Target = Point | Locator;

const STROKE_STEP_PX = 4;

/** Real touches, through the browser's own input pipeline. Each finger has an id, 0 unless given. */
export class Fingers {
  readonly #session: CDPSession;
  readonly #touching = new Map<number, Point>();

  static async on(page: Page) {
    return new Fingers(await page.context().newCDPSession(page));
  }

  private constructor(session: CDPSession) {
    this.#session = session;
  }

  async down(target: Target, id = 0) {
    this.#touching.set(id, await centreOf(target));
    await this.#send('touchStart', [...this.#touching.keys()]);
  }

  /** Jumps to the target in one event. */
  async move(target: Target, id = 0) {
    this.#touching.set(id, await centreOf(target));
    await this.#send('touchMove', [...this.#touching.keys()]);
  }

  /** Slides to the target in small steps, as a thumb does. */
  async slide(target: Target, id = 0) {
    const from = this.#positionOf(id);
    const to = await centreOf(target);
    const steps = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / STROKE_STEP_PX);
    for (let step = 1; step <= steps; step++) {
      const share = step / steps;
      await this.move({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share }, id);
    }
  }

  async up(id = 0) {
    await this.#send('touchEnd', [id]);
    this.#touching.delete(id);
  }

  /** The system takes every finger away, as for a gesture of its own. */
  async cancel() {
    this.#touching.clear();
    await this.#send('touchCancel', []);
  }

  /** Lands on the first point, slides through the others and lifts. */
  async stroke([first, ...rest]: [Target, ...Target[]], id = 0) {
    await this.down(first, id);
    for (const target of rest) await this.slide(target, id);
    await this.up(id);
  }

  /** In Chromium a tap just after a flick makes no click, unless the page cancels touchmove. */
  async tap(target: Target, id = 0) {
    // As a person would, it waits out the moment in which the app takes a tap for the second of a double tap.
    if (!('x' in target)) await expect(target.page().locator('.shield')).toHaveCount(0);
    await this.stroke([target], id);
  }

  #positionOf(id: number) {
    const position = this.#touching.get(id);
    if (!position) throw new Error(`Finger ${id} is not down.`);
    return position;
  }

  async #send(type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel', ids: number[]) {
    const touchPoints = ids.map((id) => ({ ...this.#positionOf(id), id }));
    await this.#session.send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}

export async function centreOf(target: Target): Promise<Point> {
  if ('x' in target) return target;
  const box = await target.boundingBox();
  if (!box) throw new Error('The element to touch is not visible.');
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}
