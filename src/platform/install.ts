import { atom } from 'nanostores';

export type InstallOffer = 'none' | 'prompt' | 'ios-steps';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallPromptEvent;
  }
  interface Navigator {
    /** Safari's own flag for an app opened from the home screen. */
    readonly standalone?: boolean;
  }
}

/** How the app can be installed right now: by the browser's prompt, by Safari's Share menu, or not at all. */
export const installOffer = atom<InstallOffer>('none');

let heldPrompt: InstallPromptEvent | undefined;

/** Call at startup: the browser makes its offer once, soon after the page loads. */
export function watchInstallOffers(): void {
  // In a frame, Safari's steps would install the page around it.
  if (isIos() && !isInstalled() && self === top) installOffer.set('ios-steps');
  addEventListener('beforeinstallprompt', (event) => {
    // Keeps the browser's own banner off the pad.
    event.preventDefault();
    heldPrompt = event;
    installOffer.set('prompt');
  });
  addEventListener('appinstalled', withdrawOffer);
}

/** Call from a tap. A prompt works once; the browser makes a new offer if the player declines. */
export function promptInstall(): void {
  if (!heldPrompt) return;
  heldPrompt.prompt().catch(console.warn);
  withdrawOffer();
}

function withdrawOffer(): void {
  heldPrompt = undefined;
  installOffer.set('none');
}

function isIos(): boolean {
  // An iPad says it is a Mac, but no Mac has a touch screen.
  return /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
}

function isInstalled(): boolean {
  return navigator.standalone === true || matchMedia('(display-mode: standalone)').matches;
}
