import { atom, effect, type ReadableAtom } from 'nanostores';
import { isVisible } from '../../platform/page.ts';
import { hasUnsaved } from '../../platform/storage/items.ts';
import type { Flow } from '../flow.ts';

/** Long enough that nobody is in the middle of choosing a game or reading a notice. */
const QUIET_MS = 5000;

/** Whether the page could be reloaded at no cost: all is saved, and it is on a bare title, hidden or left alone. */
export function watchIdleness(flow: Flow): ReadableAtom<boolean> {
  const isIdle = atom(false);
  let timer: ReturnType<typeof setTimeout> | undefined;
  const startWaiting = (): void => {
    const isOnTitle = flow.screen.get() === 'attract' && !flow.panel.get() && !hasUnsaved.get();
    clearTimeout(timer);
    isIdle.set(isOnTitle && !isVisible.get());
    if (isOnTitle) timer = setTimeout(() => isIdle.set(true), QUIET_MS);
  };
  effect([flow.screen, flow.panel, flow.chosen, isVisible, hasUnsaved], startWaiting);
  for (const type of ['pointerdown', 'keydown', 'focusin']) addEventListener(type, startWaiting);
  return isIdle;
}
