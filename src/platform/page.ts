import { atom, type ReadableAtom } from 'nanostores';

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

/** A phone may wipe every canvas while the app is away, and iOS does not say when it has. Returns the way to stop. */
export function whenWiped(canvas: HTMLCanvasElement, restore: () => void): () => void {
  canvas.addEventListener('contextrestored', restore);
  const stop = isVisible.listen((visible) => visible && restore());
  return () => {
    stop();
    canvas.removeEventListener('contextrestored', restore);
  };
}
