import { installPrompt } from './install-prompt.ts';

/** An iPad says it is a Mac, but no Mac has a touch screen. */
const isIos = (): boolean =>
  /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

/** `standalone` is Safari's own flag for an app opened from the home screen. */
const isInstalled = (): boolean =>
  (navigator as { standalone?: boolean }).standalone === true ||
  matchMedia('(display-mode: standalone)').matches;

export const isInstalledOnIos = (): boolean => isIos() && isInstalled();

/** iOS has no prompt. In a frame, its Share menu would install the page around the app. */
export const installsBySharing = isIos() && !isInstalled() && self === top;

/** Call from a tap. A prompt works once; the browser makes a new offer if the player declines. */
export function promptInstall(): void {
  installPrompt.get()?.prompt().catch(console.warn);
  installPrompt.set(undefined);
}
