import { atom, effect } from 'nanostores';
import { GAMES } from '../games/list.ts';
import { hasCrashed } from '../platform/crash.ts';
import { type Flow, isResult } from './flow.ts';
import { loadGame } from './run.ts';

const PAGE_SECONDS = { title: 10, cast: 8, scores: 6, demo: 20 } as const;
export type AttractPage = keyof typeof PAGE_SECONDS;
const PAGES = Object.keys(PAGE_SECONDS) as AttractPage[];

const RESULT_SECONDS = 20;

/** What the app does when it is left alone: it goes home from a result, and there shows each game's pages in turn. */
export class Attract {
  readonly page = atom<AttractPage>('title');
  readonly #flow: Flow;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(flow: Flow) {
    this.#flow = flow;
    effect([flow.screen, flow.panel, flow.chosen, flow.demo.isRunning], () => this.rouse());
    for (const type of ['click', 'touchmove', 'keydown']) addEventListener(type, () => this.rouse());
  }

  /** Somebody is here: back to the chosen game's title, and the wait begins again. */
  rouse(): void {
    const { screen, panel, demo } = this.#flow;
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.page.set('title');
    if (demo.shown.get()) this.#flow.showDemo();
    if (panel.get()) return;
    if (isResult(screen.get())) this.#after(RESULT_SECONDS, () => this.#leaveResult());
    else if (screen.get() === 'attract' && demo.isRunning.get()) this.#turnTo(0);
  }

  #leaveResult(): void {
    const isTypingInitials = document.activeElement instanceof HTMLInputElement;
    if (isTypingInitials) this.rouse();
    else this.#flow.goHome();
  }

  #turnTo(index: number): void {
    const page = PAGES[index];
    if (!page) return void this.#showNextGame();
    this.page.set(page);
    this.#after(PAGE_SECONDS[page], () => this.#turnTo(index + 1));
  }

  async #showNextGame(): Promise<void> {
    const { demo } = this.#flow;
    const timer = this.#timer;
    const shown = demo.shown.get()!;
    const next = await loadGame(GAMES[(GAMES.indexOf(shown.listing) + 1) % GAMES.length]!).catch(() => shown);
    // Somebody has come while it loaded.
    if (this.#timer !== timer) return;
    demo.show(next);
    this.#turnTo(0);
  }

  #after(seconds: number, then: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => hasCrashed() || then(), seconds * 1000);
  }
}
