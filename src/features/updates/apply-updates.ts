import type { ReadableAtom } from 'nanostores';
import type { App } from '../../app/app.ts';
import { attempt } from '../../platform/attempt.ts';
import { notify } from '../../platform/notices.ts';
import { isVisible } from '../../platform/page.ts';
import { setBusy } from './busy.ts';
import { watchIdleness } from './idle.ts';
import { registerServiceWorker } from './service-worker.ts';

/** In sessionStorage, from just before an update's reload until just after it. */
const RELOAD_MARK = 'pocket-pac:updated';

/** Lets a new version take over once every tab is idle, and then reloads this one as soon as it is idle itself. */
export default function applyUpdates(app: App): void {
  const isIdle = watchIdleness(app);
  isIdle.subscribe((idle) => setBusy(!idle));
  followUpdates(isIdle).catch((error: unknown) => {
    console.warn('Offline play is not available.', error);
  });
}

async function followUpdates(isIdle: ReadableAtom<boolean>): Promise<void> {
  // A host that answers with a different worker each time would otherwise reload the page for ever.
  let hasJustUpdated = attempt(takeReloadMark);
  if (hasJustUpdated) notify('Updated to the latest version.');
  isVisible.listen(() => (hasJustUpdated = false));

  await registerServiceWorker({
    onWaiting(accept) {
      const loading = loadEveryChunk();
      if (!hasJustUpdated) void loading.then(accept);
    },
    onReplaced: () => isIdle.subscribe((idle) => idle && attempt(reloadForUpdate)),
  });
}

/** While the old cache still has them, as a game may begin in the instant that the new version takes over. */
function loadEveryChunk(): Promise<unknown> {
  // src/build/inline-page.ts writes the list.
  const files = document.querySelector('meta[name="pocket-pac:chunks"]')!.getAttribute('content')!.split(' ');
  return Promise.allSettled(
    files.map((file) => import(/* @vite-ignore */ new URL(file, location.href).href)),
  );
}

function takeReloadMark(): boolean {
  const isMarked = sessionStorage.getItem(RELOAD_MARK) !== null;
  sessionStorage.removeItem(RELOAD_MARK);
  return isMarked;
}

/** If the mark cannot be stored there is no guard against a loop, so the new version waits for the next launch. */
function reloadForUpdate(): void {
  sessionStorage.setItem(RELOAD_MARK, '');
  location.reload();
}
