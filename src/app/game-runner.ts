import { atom, effect } from 'nanostores';
import type { GameEvent } from '../engine/events.ts';
import type { GameController } from '../engine/game-controller.ts';
import type { TickInput } from '../engine/input.ts';
import type { Look } from '../games/look.ts';
import { onCrash } from '../platform/crash.ts';
import { FrameLoop } from '../platform/frame-loop.ts';
import { whenWiped } from '../platform/page.ts';
import { settings } from '../storage/settings.ts';
import { GameView } from '../view/game-view.ts';
import type { Sprites } from '../view/sprites.ts';
import { reducesFlashing, reducesMotion } from './display-preferences.ts';
import { lookAdapter } from './look-adapter.ts';

/** A game together with whoever is playing it. */
export interface Playback {
  readonly look: Look;
  readonly addOverlay?: ((look: Look) => Look) | undefined;
  readonly controller: GameController;
  readonly isDemo: boolean;
  /** True skips this tick. */
  isHeld?(): boolean;
  nextInput(): TickInput;
  afterTick(events: readonly GameEvent[], input: TickInput): void;
}

/** Called with each new view, once a feature has set it. */
export const viewDecorator = atom<((runner: GameRunner) => void) | undefined>();

/** Runs one game at a time on its canvas. */
export class GameRunner {
  readonly canvas = document.createElement('canvas');
  /** The picture's width over its height. */
  readonly aspect = atom(1);
  readonly loop = new FrameLoop({
    tick: () => this.#tick(),
    draw: (share) => this.view?.animate(share),
    onFastDisplay: () => {
      this.#isFastDisplay = true;
      this.#fit();
    },
  });
  view: GameView | undefined;
  readonly #screen = this.canvas.getContext('2d', { alpha: false })!;
  #playback: Playback | undefined;
  #width = 0;
  #isFastDisplay = false;
  #isHurried = false;

  constructor() {
    new ResizeObserver(([entry]) => {
      this.#width = entry!.contentRect.width;
      this.#fit();
    }).observe(this.canvas);
    effect([settings, reducesFlashing, reducesMotion], ({ lowQuality }) => {
      this.loop.skipsFrames = lowQuality;
      this.#fit();
    });
    lookAdapter.listen(() => this.repaint());
    whenWiped(this.canvas, () => this.repaint());
    onCrash(() => this.loop.stop());
  }

  /** Draws a game as it stands. It moves while the loop runs. */
  show(playback: Playback): void {
    // An overlay may bring sprites of its own.
    const sprites =
      playback.look === this.#playback?.look && !playback.addOverlay ? this.view?.sprites : undefined;
    this.#playback = playback;
    this.#isHurried = false;
    this.repaint(sprites);
  }

  /** While time runs fast or backwards nothing blinks, as it would blink too often. */
  setHurried(isHurried: boolean): void {
    if (isHurried === this.#isHurried) return;
    this.#isHurried = isHurried;
    this.#fit();
  }

  /** Lets go of the game and its pictures. */
  clear(): void {
    this.loop.stop();
    this.view?.release();
    this.#playback = this.view = undefined;
    this.canvas.width = this.canvas.height = 0;
  }

  /** Paints the maze afresh, and the sprites too unless they are given. */
  repaint(sprites?: Sprites): void {
    if (!this.#playback) return;
    const { controller, look, isDemo, addOverlay } = this.#playback;
    const adapted = lookAdapter.get()(look);
    this.view?.release(sprites);
    this.view = new GameView(this.#screen, controller, addOverlay?.(adapted) ?? adapted, !isDemo, sprites);
    viewDecorator.get()?.(this);
    this.aspect.set(this.view.camera.width / this.view.camera.height);
    this.#fit();
  }

  #fit(): void {
    const { lowQuality } = settings.get();
    const display = {
      width: this.#width,
      pixelRatio: devicePixelRatio,
      isFast: this.#isFastDisplay,
      lowQuality,
    };
    this.view?.fit(display, !reducesFlashing.get() && !this.#isHurried, !reducesMotion.get());
    this.view?.draw();
  }

  #tick(): void {
    const playback = this.#playback!;
    const isHeld = playback.isHeld?.();
    this.view!.beforeTick();
    if (isHeld) return;
    const input = playback.nextInput();
    const events = playback.controller.step(input);
    // An index loop, because for...of allocates on every tick.
    for (let at = 0; at < events.length; at++) {
      const event = events[at]!;
      if (event.type === 'levelBegan') this.repaint(this.view!.sprites);
      else this.view!.handleEvent(event);
    }
    playback.afterTick(events, input);
  }
}
