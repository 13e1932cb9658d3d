import { atom } from 'nanostores';
import type { GameEvent } from '../engine/events.ts';
import type { GameController } from '../engine/game-controller.ts';
import type { TickInput } from '../engine/input.ts';
import type { Game } from '../games/game.ts';
import type { Look } from '../games/look.ts';
import { reducesFlashing, reducesMotion } from '../platform/comfort.ts';
import { FrameLoop } from '../platform/frame-loop.ts';
import { whenWiped } from '../platform/page.ts';
import { settings } from '../platform/settings.ts';
import { GameView } from '../view/game-view.ts';
import type { Sprites } from '../view/sprites.ts';
import type { Surface } from '../view/surface.ts';

/** A game together with whoever is playing it. */
export interface Show {
  readonly game: Game;
  readonly controller: GameController;
  readonly isDemo: boolean;
  nextInput(): TickInput;
  afterTick(events: readonly GameEvent[], input: TickInput): void;
}

/** Runs one show at a time on the canvas. */
export class Cabinet {
  readonly #screen: Surface;
  /** The picture's width over its height. */
  readonly aspect = atom(1);
  readonly loop = new FrameLoop({
    tick: () => this.#tick(),
    draw: (share) => this.view?.animate(share),
    onFastDisplay: () => {
      this.#isFast = true;
      this.fit();
    },
  });
  view: GameView | undefined;
  /** Set through `restyle`. */
  adapt = (look: Look): Look => look;
  /** Adds to the look of the next game that a person plays. */
  annotate: ((look: Look) => Look) | undefined;
  /** Call `fit` after changing it. */
  isRewinding = false;
  #show: Show | undefined;
  #width = 0;
  #isFast = false;

  constructor(canvas: HTMLCanvasElement) {
    this.#screen = canvas.getContext('2d', { alpha: false })!;
    new ResizeObserver(([entry]) => {
      this.#width = entry!.contentRect.width;
      this.fit();
    }).observe(canvas);
    settings.subscribe(({ lowQuality }) => {
      this.loop.skipsFrames = lowQuality;
      this.fit();
    });
    reducesFlashing.listen(() => this.fit());
    reducesMotion.listen(() => this.fit());
    whenWiped(canvas, () => this.rebuild());
  }

  /** Draws a show as it stands. It moves while the loop runs. */
  present(show: Show): void {
    // A person's game may have had sprites added to its look, but has all of its demo's.
    const kept = show.isDemo && show.game === this.#show?.game ? this.view?.sprites : undefined;
    this.#show = show;
    this.rebuild(kept);
  }

  /** Draws every game, from now on, in a look made from its own. */
  restyle(adapt: (look: Look) => Look): void {
    this.adapt = adapt;
    this.rebuild();
  }

  /** Lets go of the show and its pictures. */
  clear(): void {
    this.loop.stop();
    this.view?.release();
    this.#show = this.view = undefined;
  }

  /** Paints the show afresh, and its sprites too unless they are `kept`. */
  rebuild(kept?: Sprites): void {
    if (!this.#show) return;
    const { controller, game, isDemo } = this.#show;
    this.view?.release(kept);
    const look = this.adapt(game.look);
    this.view = new GameView(
      this.#screen,
      controller,
      (!isDemo && this.annotate?.(look)) || look,
      !isDemo,
      kept,
    );
    this.aspect.set(this.view.camera.width / this.view.camera.height);
    this.fit();
  }

  fit(): void {
    const { lowQuality } = settings.get();
    const display = { width: this.#width, pixelRatio: devicePixelRatio, isFast: this.#isFast, lowQuality };
    // A rewind or a fast replay would blink too often.
    const isHurried = this.isRewinding || this.loop.pace >= 2;
    this.view?.fit(display, !reducesFlashing.get() && !isHurried, !reducesMotion.get());
    this.view?.draw();
  }

  #tick(): void {
    const show = this.#show!;
    this.view!.beforeTick();
    const input = show.nextInput();
    const events = show.controller.step(input);
    for (let at = 0; at < events.length; at++) {
      const event = events[at]!;
      if (event.type === 'levelBegan') this.rebuild(this.view!.sprites);
      else this.view!.notice(event);
    }
    show.afterTick(events, input);
  }
}
