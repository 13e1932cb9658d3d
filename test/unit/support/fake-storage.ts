import { vi } from 'vitest';

/** Gives the test a localStorage that holds `items`, with a quota in characters. */
export function fakeStorage(items: Record<string, string> = {}) {
  const disk = {
    items: { ...items },
    quota: Infinity,
    /** How often an item has been read, or a key listed. */
    reads: 0,
    /** Called after each change, which is every moment at which a tab could be killed. */
    onChange: (_key: string, _before: string | undefined) => {},
    used: () => Object.entries(disk.items).reduce((sum, [key, text]) => sum + key.length + text.length, 0),
    /** Leaves room for so many characters more. */
    fill: (room = 0) => void (disk.quota = disk.used() + room),
  };
  const methods = {
    getItem: (key: string) => (disk.reads++, Object.hasOwn(disk.items, key) ? disk.items[key] : null),
    removeItem(key: string) {
      const before = disk.items[key];
      delete disk.items[key];
      disk.onChange(key, before);
    },
    // As in a browser, an item may always shrink.
    setItem(key: string, text: string) {
      const before = disk.items[key];
      const growth = text.length - (before?.length ?? -key.length);
      if (growth > 0 && disk.quota < Infinity && disk.used() + growth > disk.quota)
        throw new DOMException('Full', 'QuotaExceededError');
      disk.items[key] = text;
      disk.onChange(key, before);
    },
  };
  const ownKeys = () => ((disk.reads += Object.keys(disk.items).length), Object.keys(disk.items));
  const get = (_: object, name: keyof typeof methods) => methods[name];
  vi.stubGlobal('localStorage', new Proxy(disk.items, { get, ownKeys }));
  vi.stubGlobal('addEventListener', () => {});
  return disk;
}

/** A fresh copy of the storage modules. It hears of other tabs' changes only when the test calls `hear`. */
export async function openTab() {
  vi.resetModules();
  let onStorage: (event: { key: null }) => void;
  vi.stubGlobal('addEventListener', (type: string, listener: typeof onStorage) => {
    if (type === 'storage') onStorage = listener;
  });
  const { RULES } = await import('../../../src/features/backup/rules.ts');
  const { exportBackup } = await import('../../../src/storage/backup/export.ts');
  const { importBackup } = await import('../../../src/storage/backup/import.ts');
  const { deleteUnreadable, listUnreadable } = await import('../../../src/storage/backup/unreadable.ts');
  return {
    exportBackup: (now: Date) => exportBackup(RULES, now),
    importBackup: (file: Blob) => importBackup(RULES, file),
    listUnreadable: (prefix: string) => listUnreadable(RULES, prefix),
    deleteUnreadable,
    hear: () => onStorage({ key: null }),
    ...(await import('../../../src/platform/crash.ts')),
    ...(await import('../../../src/platform/notices.ts')),
    ...(await import('../../../src/storage/settings.ts')),
    ...(await import('../../../src/features/saves/autosaver.ts')),
    ...(await import('../../../src/features/saves/find-further.ts')),
    ...(await import('../../../src/features/saves/open-save.ts')),
    ...(await import('../../../src/features/daily/days.ts')),
    ...(await import('../../../src/features/daily/streak.ts')),
    ...(await import('../../../src/storage/items.ts')),
    ...(await import('../../../src/features/mazes/records.ts')),
    ...(await import('../../../src/storage/player.ts')),
    ...(await import('../../../src/features/saves/restore.ts')),
    ...(await import('../../../src/features/saves/saves.ts')),
    ...(await import('../../../src/storage/scores.ts')),
    ...(await import('../../../src/features/saves/snapshot.ts')),
    ...(await import('../../../src/features/daily/zone.ts')),
  };
}

export type Tab = Awaited<ReturnType<typeof openTab>>;
