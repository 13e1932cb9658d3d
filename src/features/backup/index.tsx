import type { Feature } from '../../app/feature.ts';
import { hasUnsaved } from '../../storage/items.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';

const UnsavedNotice = lazy('A notice', () => import('./unsaved-notice.tsx'));

export default {
  slots: {
    notices: () => (useStore(hasUnsaved) ? <UnsavedNotice /> : null),
    settings: lazy('Backup', () => import('./backup-section.tsx')),
    exportKey: lazy('Export', () => import('./export-key.tsx')),
    unreadable: lazy('A list', () => import('./unreadable-list.tsx')),
  },
  load: () => UnsavedNotice.preload().then(() => import('./protect-data.ts')),
} satisfies Feature;
