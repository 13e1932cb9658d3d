import { TICKS_PER_SECOND } from '../engine/state.ts';
import { hasCrashed } from './crash.ts';

const TICK_MS = 1000 / TICKS_PER_SECOND;
/** Frame times are a little noisy. Without this, a 60 Hz display would now and then get no tick, then two. */
const SLACK_MS = 2;
/** A longer gap is a stall. The game waits through it rather than racing to catch up. */
const LONGEST_FRAME_MS = 100;
/** Sleeping for this long after a frame skips the next one at 60 Hz. */
const SKIPPED_FRAME_MS = 20;
const FAST_FRAME_MS = 13;
const FAST_FRAMES_TO_BE_SURE = 20;

export interface Animated {
  tick(): void;
  /** `share` is how far this frame lies between the tick before and the latest, from 0 to 1. */
  draw(share: number): void;
  /** Called once, if frames turn out to come faster than ticks. */
  onFastDisplay(): void;
}

/** Ticks 60 times a second whatever the display's rate, and asks for no frames while it is stopped. */
export class FrameLoop {
  /** Draws about 30 frames a second, to spare a slow device. */
  skipsFrames = false;
  /** Game time per real time. It changes how often ticks come, and nothing about them. */
  pace = 1;
  readonly #animated: Animated;
  #isRunning = false;
  #request = 0;
  #sleep: ReturnType<typeof setTimeout> | undefined;
  #lastTime: number | undefined;
  /** How far the clock is ahead of the game. Ticks are made early, so this is mostly negative. */
  #owedMs = 0;
  #fastFrames = 0;

  constructor(animated: Animated) {
    this.#animated = animated;
  }

  start(): void {
    if (this.#isRunning || hasCrashed()) return;
    this.#isRunning = true;
    this.#lastTime = undefined;
    this.#owedMs = 0;
    this.#requestFrame();
  }

  stop(): void {
    this.#isRunning = false;
    cancelAnimationFrame(this.#request);
    clearTimeout(this.#sleep);
  }

  readonly #requestFrame = (): void => {
    this.#request = requestAnimationFrame(this.#frame);
  };

  readonly #frame = (time: number): void => {
    // Asked for first, so that a tick can stop the loop or start it afresh.
    if (this.skipsFrames) this.#sleep = setTimeout(this.#requestFrame, SKIPPED_FRAME_MS);
    else this.#requestFrame();
    const elapsed = time - (this.#lastTime ?? time - TICK_MS);
    this.#lastTime = time;
    this.#watchRate(elapsed);
    this.#owedMs += Math.min(elapsed, LONGEST_FRAME_MS) * this.pace;
    while (this.#owedMs > SLACK_MS && this.#isRunning) {
      this.#owedMs -= TICK_MS;
      this.#animated.tick();
    }
    this.#animated.draw(Math.min(1 + this.#owedMs / TICK_MS, 1));
  };

  #watchRate(elapsed: number): void {
    if (this.#fastFrames === FAST_FRAMES_TO_BE_SURE) return;
    this.#fastFrames = elapsed < FAST_FRAME_MS ? this.#fastFrames + 1 : 0;
    if (this.#fastFrames === FAST_FRAMES_TO_BE_SURE) this.#animated.onFastDisplay();
  }
}
