import type { Flow } from '../flow.ts';
import { find } from '../shell/dom.ts';

/** A figure's frame lasts this long. */
const BEAT_MS = 200;

/**
 * Moves the logo and the figures on by hand while the demo runs. Left to play, they would be restyled in each
 * of its frames, at over twice the cost of its autopilot.
 */
export function beatTime({ demo }: Flow): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  const beat = (): void => {
    for (const animation of document.getAnimations())
      if (animation.playState === 'paused') animation.currentTime = Number(animation.currentTime) + BEAT_MS;
  };
  demo.isRunning.subscribe((isRunning) => {
    find('#app').classList.toggle('on-beat', isRunning);
    clearInterval(timer);
    if (isRunning) timer = setInterval(beat, BEAT_MS);
  });
}
