import type { App } from '../../app/app.ts';
import { isInPlay } from '../../app/state.ts';
import type { GameEvent } from '../../engine/events.ts';
import { pulseFor } from '../../platform/vibration.ts';
import { WakeLock } from '../../platform/wake-lock.ts';
import { settings } from '../../storage/settings.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { keepFocus } from './keep-focus.ts';
import { connectGamepads, navigateByArrows } from './navigation.ts';
import { ignoreStrayKeys } from './stray-presses.ts';
import styles from './devices.css?inline';

/** The focus, arrows and gamepads in the menus, vibration, and a screen that stays lit. */
export default function connectDevices(app: App): void {
  addStyles(styles);
  keepFocus(app);
  ignoreStrayKeys(app);
  navigateByArrows(app);
  connectGamepads(app);

  // Hiding the page pauses the game, so every return to play asks afresh.
  const wakeLock = new WakeLock();
  app.watch(isInPlay, (plays) => wakeLock.hold(plays));

  const pulse = ({ type }: GameEvent): void => {
    if (settings.get().haptics) pulseFor(type);
  };
  app.tickListeners.push((_, events) => events.forEach(pulse));
}
