import { Workbox } from 'workbox-window';
import { REPAIR } from '../../worker/messages.ts';
import { BUSY_LOCK } from './busy.ts';
import { isVisible } from '../../platform/page.ts';

export interface UpdateListener {
  /** A newer version has been downloaded, and `accept` lets it take over once no tab is busy. */
  onWaiting(accept: () => void): void;
  /** A newer version has taken over, at the word of any tab. This page's files have left the cache. */
  onReplaced(): void;
}

/** Caches the app for offline play. Now and on each return, it repairs that copy and looks for a newer version. */
export async function registerServiceWorker(listener: UpdateListener): Promise<void> {
  if (import.meta.env.DEV || !navigator.serviceWorker) return;
  const workbox = new Workbox('sw.js');
  const registration = await workbox.register();
  if (!registration) return;

  const accept = (): void => void whenNoTabIsBusy(() => workbox.messageSkipWaiting()).catch(console.warn);
  // Workbox's `waiting` event stops for good after a second update, or one found a minute after registering.
  const reportWaiting = (): void => {
    // The first worker of all also waits for an instant, with nothing to replace.
    if (registration.waiting && registration.active) listener.onWaiting(accept);
  };
  const watchInstalling = (): void => registration.installing?.addEventListener('statechange', reportWaiting);
  registration.addEventListener('updatefound', watchInstalling);
  watchInstalling();
  reportWaiting();

  // Workbox's `isUpdate` is false for the whole of a first visit, however many versions that sees.
  let ownWorker = navigator.serviceWorker.controller ?? registration.active;
  workbox.addEventListener('controlling', () => {
    ownWorker ??= navigator.serviceWorker.controller;
    if (ownWorker !== navigator.serviceWorker.controller) listener.onReplaced();
  });

  // Any app of this origin can wipe the cache, which also holds the files of a version that is waiting.
  const repair = (): void => {
    for (const worker of [registration.active, registration.waiting]) worker?.postMessage({ type: REPAIR });
  };
  repair();

  isVisible.listen((visible) => {
    if (!visible) return;
    repair();
    reportWaiting();
    // It fails offline. The next return tries again.
    workbox.update().catch(() => {});
  });
}

/** Acts as soon as no tab is busy, this one included. Without Web Locks nobody can tell, so it never does. */
async function whenNoTabIsBusy(act: () => void): Promise<void> {
  const { locks } = navigator;
  const isOvertaken = await locks?.request(BUSY_LOCK, async () => {
    // A tab that became busy during the wait is in the queue behind this request.
    const { pending = [] } = await locks.query();
    if (pending.some(({ name, mode }) => name === BUSY_LOCK && mode === 'shared')) return true;
    act();
    return false;
  });
  if (isOvertaken) await whenNoTabIsBusy(act);
}
