// The service worker. A new version waits rather than taking over a running game.
import { clientsClaim } from 'workbox-core';
import { PrecacheController, type PrecacheEntry, PrecacheRoute } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { fillCache } from './fill-cache.ts';
import { REPAIR, SKIP_WAITING } from './messages.ts';

declare const self: ServiceWorkerGlobalScope;

// The build writes the list here. See src/build/offline.ts.
const files = self.__WB_MANIFEST as PrecacheEntry[];
const precache = new PrecacheController();
precache.addToCacheList(files);

// `?game=ID` and any other query get the precached page, so no fallback route is needed.
registerRoute(new PrecacheRoute(precache, { ignoreURLParametersMatching: [/.*/] }));
clientsClaim();

// If it fails, the browser discards this version and tries again at its next look for an update.
self.addEventListener('install', (event) => event.waitUntil(fillCache(precache, files)));
// This removes the files of other versions.
self.addEventListener('activate', (event) => void precache.activate(event));

self.addEventListener('message', (event) => {
  const type: unknown = event.data?.type;
  if (type === SKIP_WAITING) void self.skipWaiting();
  // It fails offline, or once the host has another version. The page asks again at its next return.
  if (type === REPAIR) event.waitUntil(fillCache(precache, files).catch(console.warn));
});
