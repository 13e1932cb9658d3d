// What the tap shield does for fingers, for the keys and buttons that both act in a game and press a menu's key.
import type { App } from '../../app/app.ts';
import { hasResult, isInPlay } from '../../app/state.ts';
import { DRUMMING_MS } from '../../app/tap-shield.tsx';

let lastAction = -Infinity;

/** Call it for each press of Space or A. True if that only carries on the presses of a game that has ended. */
export function isStrayAction({ state }: App): boolean {
  const isStray = hasResult(state) && performance.now() - lastAction < DRUMMING_MS;
  if (isStray || isInPlay(state)) lastAction = performance.now();
  return isStray;
}

export function ignoreStrayKeys(app: App): void {
  const onKey = (event: KeyboardEvent): void => {
    // A held Enter would press each button that the focus moves on to.
    const isHeld =
      event.key === 'Enter' &&
      event.repeat &&
      (event.target as Element).matches('button:not([data-repeats])');
    if (isHeld || (event.key === ' ' && isStrayAction(app))) event.preventDefault();
  };
  addEventListener('keydown', onKey, true);
}
