import type { Feature } from '../../app/feature.ts';
import { setBusy } from './busy.ts';

export default {
  // No update may take this version's chunks away while they are still to be fetched.
  start: () => setBusy(true),
  load: () => import('./apply-updates.ts'),
} satisfies Feature;
