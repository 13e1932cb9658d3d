import { atom, effect, type ReadableAtom } from 'nanostores';
import type { App } from '../../app/app.ts';
import { isOnTitle } from '../../app/state.ts';
import { isVisible } from '../../platform/page.ts';
import { hasUnsaved } from '../../storage/items.ts';

/** Long enough that nobody is in the middle of choosing a game or reading a notice. */
const QUIET_MS = 5000;

/** Whether the page could be reloaded at no cost: all is saved, and it is on a bare title, hidden or left alone. */
export function watchIdleness(app: App): ReadableAtom<boolean> {
  const isIdle = atom(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const startWaiting = (): void => {
    const isAtRest = isOnTitle(app.state) && !hasUnsaved.get();
    clearTimeout(timer);
    isIdle.set(isAtRest && !isVisible.get());
    if (isAtRest) timer = setTimeout(() => isIdle.set(true), QUIET_MS);
  };
  app.watch(isOnTitle, startWaiting);
  effect([isVisible, hasUnsaved], startWaiting);
  for (const type of ['pointerdown', 'keydown', 'focusin']) addEventListener(type, startWaiting);
  return isIdle;
}
