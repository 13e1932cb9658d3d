import { atom } from 'nanostores';

interface InstallPromptEvent extends Event {
  prompt(): Promise<unknown>;
}

/** The browser's offer to install the app, while there is one. */
export const installPrompt = atom<InstallPromptEvent | undefined>();

/** Call at startup: the browser makes its offer once, soon after the page loads. */
export function holdInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    // Keeps the browser's own banner off the pad.
    event.preventDefault();
    installPrompt.set(event as InstallPromptEvent);
  });
  addEventListener('appinstalled', () => installPrompt.set(undefined));
}
