import type { PrecacheController, PrecacheEntry } from 'workbox-precaching';
import { isRightFile } from './check-file.ts';

/** Fetches each file that the cache lacks or has wrong. It keeps all that it can get, and fails if any is left. */
export async function fillCache(precache: PrecacheController, files: PrecacheEntry[]): Promise<void> {
  const cache = await caches.open(precache.strategy.cacheName);
  const outcomes = await Promise.allSettled(
    files.map(async (file) => {
      const key = precache.getCacheKeyForURL(file.url)!;
      const cached = await cache.match(key);
      if (!cached || !(await isRightFile(file, cached))) await cache.put(key, await download(file));
    }),
  );
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}

async function download(file: PrecacheEntry): Promise<Response> {
  // The browser's own cache saves fetching a script twice, but it may have kept a wrong answer.
  const modes: RequestCache[] = file.integrity ? ['default', 'reload'] : ['reload'];
  for (const cache of modes) {
    const response = await fetch(file.url, { cache });
    if (await isRightFile(file, response.clone())) {
      // A copy, because a browser refuses to open a page from a response that was redirected.
      return new Response(await response.blob(), { headers: response.headers });
    }
  }
  throw new Error(`The host does not have this version's ${file.url}.`);
}
