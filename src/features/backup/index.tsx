import type { Feature } from '../../app/feature.ts';
import { hasUnsaved } from '../../storage/items.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';

const parts = (): Promise<typeof import('./parts.ts')> => import('./parts.ts');
const UnsavedNotice = lazy('A notice', async () => (await parts()).UnsavedNotice);
const Section = lazy('Backup', async () => (await parts()).BackupSection);
const ExportKey = lazy('Export', async () => (await parts()).ExportKey);
const UnreadableList = lazy('A list', async () => (await parts()).UnreadableList);

export default {
  slots: {
    notices: () => (useStore(hasUnsaved) ? <UnsavedNotice /> : null),
    settings: Section,
    exportKey: ExportKey,
    unreadable: UnreadableList,
  },
  async load() {
    await Promise.all([UnsavedNotice, Section, ExportKey, UnreadableList].map(({ preload }) => preload()));
    return (await parts()).protectData;
  },
} satisfies Feature;
