import { atom, effect } from 'nanostores';
import { canVibrate, pulseFor } from '../../platform/haptics.ts';
import { settings } from '../../platform/settings.ts';
import { WakeLock } from '../../platform/wake-lock.ts';
import type { Attract } from '../attract.ts';
import { type Flow, isInPlay } from '../flow.ts';
import { connectGamepads, navigateByArrows } from './navigation.ts';
import { showLegend } from '../pages/key-names.tsx';
import { addStyles } from '../parts/add-styles.ts';
import styles from '../styles/devices.css?inline';

/** Multiplies the game speed that the player has set. Practice lowers it for slow motion. */
export const paceFactor = atom(1);

/** Fits the game to the hardware at hand, and to how the player has set it up. */
export function connectDevices(flow: Flow, attract: Attract): void {
  addStyles(styles);
  showLegend();
  navigateByArrows(flow);
  connectGamepads(flow, attract);

  effect([settings, flow.demo.shown, paceFactor], ({ speed }, demo, factor) => {
    flow.cabinet.loop.pace = demo ? 1 : (speed / 100) * factor;
  });

  // Hiding the page pauses the game, so every return to play asks afresh.
  const wakeLock = new WakeLock();
  flow.screen.subscribe((screen) => wakeLock.hold(isInPlay(screen)));

  if (canVibrate) flow.eventListeners.push(({ type }) => pulseFor(type));
}
