import type { App } from './app.ts';
import type { Feature } from './feature.ts';

/** Until then the network and the CPU are left to the title, unless the player acts first. */
const QUIET_START_MS = 500;

/** Starts the parts of the features that are not in the first load. One that fails to arrive is asked for again. */
export function loadFeatures(app: App): void {
  const waiting = new Set(app.features);
  const load = (feature: Feature): void => {
    waiting.delete(feature);
    feature.load?.().then(
      (loaded) => loaded?.default(app),
      () => waiting.add(feature),
    );
  };
  const loadAll = (): void => waiting.forEach(load);
  for (const feature of waiting) if (feature.isUrgent?.()) load(feature);
  setTimeout(loadAll, QUIET_START_MS);
  for (const type of ['pointerdown', 'keydown', 'online']) addEventListener(type, loadAll, true);
}
