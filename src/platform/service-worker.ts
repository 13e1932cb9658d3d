import { Workbox } from 'workbox-window';

/** Caches the app for offline play. A newer version waits, and takes over once every tab has closed. */
export function registerServiceWorker(): void {
  if (import.meta.env.DEV || !navigator.serviceWorker) return;
  new Workbox('sw.js').register().catch((error: unknown) => {
    console.warn('Offline play is not available.', error);
  });
}
