import { raisesContrast } from '../../app/display-preferences.ts';
import type { Feature } from '../../app/feature.ts';
import { settings } from '../../storage/settings.ts';
import { LiveRegion } from './live-region.tsx';

const loadLooks = (): Promise<unknown> => import('./adapt-looks.ts');

export default {
  slots: { screen: LiveRegion },
  start() {
    // Those who need another look get it with the title. A failure is tried again with the rest.
    if (raisesContrast.get() || settings.get().ghostShapes) loadLooks().catch(() => {});
  },
  async load() {
    const [{ announceProgress }] = await Promise.all([import('./announcer.ts'), loadLooks()]);
    return announceProgress;
  },
} satisfies Feature;
