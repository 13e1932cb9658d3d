import { atom, type ReadableAtom } from 'nanostores';
import { attempt } from './attempt.ts';

function mediaAtom(query: string): ReadableAtom<boolean> {
  const media = matchMedia(query);
  const matches = atom(media.matches);
  media.addEventListener('change', () => matches.set(media.matches));
  return matches;
}

export const isPortrait = mediaAtom('(orientation: portrait)');
export const prefersReducedMotion = mediaAtom('(prefers-reduced-motion: reduce)');
export const prefersMoreContrast = mediaAtom('(prefers-contrast: more), (forced-colors: active)');

const isShown = (): boolean => document.visibilityState === 'visible';
export const isVisible = atom(isShown());
document.addEventListener('visibilitychange', () => isVisible.set(isShown()));
addEventListener('pagehide', () => isVisible.set(false));
addEventListener('pageshow', () => isVisible.set(isShown()));

/** False from when another window or app takes the focus until it is given back. */
export const hasFocus = atom(true);
for (const type of ['blur', 'focus', 'pointerdown'])
  addEventListener(type, () => hasFocus.set(type !== 'blur'));

/** A phone may wipe every canvas while the app is away, and iOS does not say when it has. Returns the way to stop. */
export function whenWiped(canvas: HTMLCanvasElement, restore: () => void): () => void {
  canvas.addEventListener('contextrestored', restore);
  const stop = isVisible.listen((visible) => visible && restore());
  return () => {
    stop();
    canvas.removeEventListener('contextrestored', restore);
  };
}

/** Adds nothing to the history. Safari throws at a page that does this too often, and then the next call catches up. */
export function replaceAddress(address: string): void {
  if (address !== location.href) attempt(() => history.replaceState(history.state, '', address));
}
