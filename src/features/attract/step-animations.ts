import type { ReadableAtom } from 'nanostores';

/** A figure's frame lasts this long. */
const STEP_MS = 200;

/**
 * Steps the logo and the figures from a timer while the demo runs. Left to play, they would be restyled in each
 * of its frames, at over twice the cost of its autopilot.
 */
export function stepAnimations(isDemoRunning: ReadableAtom<boolean>): void {
  let timer: ReturnType<typeof setInterval> | undefined;
  const step = (): void => {
    for (const animation of document.getAnimations())
      if (animation.playState === 'paused') animation.currentTime = Number(animation.currentTime) + STEP_MS;
  };
  isDemoRunning.subscribe((isRunning) => {
    document.body.classList.toggle('stepped', isRunning);
    clearInterval(timer);
    if (isRunning) timer = setInterval(step, STEP_MS);
  });
}
