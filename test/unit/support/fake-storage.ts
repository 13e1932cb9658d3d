import { vi } from 'vitest';

/** Gives the test a localStorage that holds `items`. Returns it as a plain object, and a switch that fills it. */
export function fakeStorage(items: Record<string, string> = {}) {
  const disk = { items: { ...items }, isFull: false };
  Object.setPrototypeOf(disk.items, {
    getItem: (key: string) => (Object.hasOwn(disk.items, key) ? disk.items[key] : null),
    removeItem: (key: string) => delete disk.items[key],
    setItem(key: string, text: string) {
      if (disk.isFull) throw new DOMException('Full', 'QuotaExceededError');
      disk.items[key] = text;
    },
  });
  vi.stubGlobal('localStorage', disk.items);
  vi.stubGlobal('addEventListener', () => {});
  return disk;
}

/** A fresh copy of the storage modules. It hears no storage events, like a tab whose own have yet to come. */
export async function openTab() {
  vi.resetModules();
  return {
    ...(await import('../../../src/platform/storage/backup.ts')),
    ...(await import('../../../src/platform/crash.ts')),
    ...(await import('../../../src/platform/storage/mazes.ts')),
    ...(await import('../../../src/platform/notices.ts')),
    ...(await import('../../../src/platform/storage/player.ts')),
    ...(await import('../../../src/platform/storage/restore.ts')),
    ...(await import('../../../src/platform/storage/saves.ts')),
    ...(await import('../../../src/platform/settings.ts')),
    ...(await import('../../../src/platform/storage/snapshot.ts')),
    ...(await import('../../../src/platform/storage/top-ten.ts')),
  };
}
