import { TICK_PARTS, TICKS_PER_SECOND } from '../engine/state.ts';
import { hasCrashed } from './crash.ts';

const PARTS_PER_MS = (TICK_PARTS * TICKS_PER_SECOND) / 1000;
const inParts = (ms: number): number => Math.round(ms * PARTS_PER_MS);

/** Frame times are a little noisy. Without this, a 60 Hz display would now and then get no tick, then two. */
const SLACK = inParts(2);
/** A longer gap is a stall. The game waits through it rather than racing to catch up. */
const LONGEST_FRAME = inParts(100);
/** Sleeping for this long after a frame skips the next one at 60 Hz. */
const SKIPPED_FRAME_MS = 20;
const FAST_FRAME = inParts(13);
const FAST_FRAMES_TO_BE_SURE = 20;

export interface Animated {
  tick(): void;
  /** `share` is how far this frame lies between the tick before and the latest, up to TICK_PARTS. */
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
  #owed = 0;
  #fastFrames = 0;

  constructor(animated: Animated) {
    this.#animated = animated;
  }

  start(): void {
    if (this.#isRunning || hasCrashed()) return;
    this.#isRunning = true;
    this.#lastTime = undefined;
    this.#owed = 0;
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

  readonly #frame = (ms: number): void => {
    // Asked for first, so that a tick can stop the loop or start it afresh.
    if (this.skipsFrames) this.#sleep = setTimeout(this.#requestFrame, SKIPPED_FRAME_MS);
    else this.#requestFrame();
    const time = inParts(ms);
    const elapsed = time - (this.#lastTime ?? time - TICK_PARTS);
    this.#lastTime = time;
    this.#watchRate(elapsed);
    this.#owed += Math.round(Math.min(elapsed, LONGEST_FRAME) * this.pace);
    while (this.#owed > SLACK && this.#isRunning) {
      this.#owed -= TICK_PARTS;
      this.#animated.tick();
    }
    this.#animated.draw(TICK_PARTS + Math.min(this.#owed, 0));
  };

  #watchRate(elapsed: number): void {
    if (this.#fastFrames === FAST_FRAMES_TO_BE_SURE) return;
    this.#fastFrames = elapsed < FAST_FRAME ? this.#fastFrames + 1 : 0;
    if (this.#fastFrames === FAST_FRAMES_TO_BE_SURE) this.#animated.onFastDisplay();
  }
}
