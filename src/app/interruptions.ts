import { isPortrait, isVisible } from '../platform/page.ts';
import type { App } from './app.ts';

/** Pauses play whenever the player may not be able to steer. */
export function pauseWhenInterrupted(app: App): void {
  const pause = (): void => app.dispatch({ type: 'pause' });
  isVisible.listen((visible) => visible || app.dispatch({ type: 'hidden' }));
  isPortrait.listen(pause);
  addEventListener('blur', pause);
  // The system has taken the touch, as for its edge swipe or a call.
  addEventListener('pointercancel', pause, true);
}
