import { raisesContrast } from '../../app/display-preferences.ts';
import type { Feature } from '../../app/feature.ts';
import { settings } from '../../storage/settings.ts';
import { LiveRegion } from './live-region.tsx';

export default {
  slots: { screen: LiveRegion },
  load: () => import('./assist.ts'),
  isUrgent: () => raisesContrast.get() || settings.get().ghostShapes,
} satisfies Feature;
