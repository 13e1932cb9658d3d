import { atom } from 'nanostores';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, while there is one. */
export const installPrompt = atom<InstallPromptEvent | undefined>();

// At once, as the browser makes its offer only once, soon after the page loads.
addEventListener('beforeinstallprompt', (event) => {
  // Keeps the browser's own banner off the pad.
  event.preventDefault();
  installPrompt.set(event as InstallPromptEvent);
});
addEventListener('appinstalled', () => installPrompt.set(undefined));

/** Call from a tap. A prompt works once; the browser makes a new offer if the player declines. */
export function promptInstall(): void {
  installPrompt.get()?.prompt().catch(console.warn);
  installPrompt.set(undefined);
}
