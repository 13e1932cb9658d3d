import { atom } from 'nanostores';
import { type Flow, isResult } from './flow.ts';

const PAGE_SECONDS = { title: 10, cast: 8, scores: 6, demo: 20 } as const;
export type AttractPage = keyof typeof PAGE_SECONDS;
const PAGES = Object.keys(PAGE_SECONDS) as AttractPage[];

const RESULT_SECONDS = 20;

/** What the app does when it is left alone: it goes home from a result, and there turns the title's pages. */
export class Attract {
  readonly page = atom<AttractPage>('title');
  readonly #flow: Flow;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(flow: Flow) {
    this.#flow = flow;
    flow.screen.listen(() => this.rouse());
    flow.demo.isRunning.listen(() => this.rouse());
  }

  /** Somebody is here: back to the title, and the wait begins again. */
  rouse(): void {
    const { screen, demo } = this.#flow;
    clearTimeout(this.#timer);
    this.page.set('title');
    if (isResult(screen.get())) this.#after(RESULT_SECONDS, () => this.#flow.goHome());
    else if (screen.get() === 'attract' && demo.isRunning.get()) this.#turnTo(0);
  }

  #turnTo(index: number): void {
    const page = PAGES[index % PAGES.length]!;
    this.page.set(page);
    this.#after(PAGE_SECONDS[page], () => this.#turnTo(index + 1));
  }

  #after(seconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(then, seconds * 1000);
  }
}
