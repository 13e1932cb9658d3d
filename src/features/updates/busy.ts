/** Shared by every tab that an update must not disturb. The browser frees it when a tab closes or dies. */
export const BUSY_LOCK = 'pocket-pac:busy';

let release: (() => void) | undefined;

export function setBusy(isBusy: boolean): void {
  if (!isBusy) {
    release?.();
    release = undefined;
  } else if (!release) {
    const released = new Promise<void>((resolve) => (release = resolve));
    // Refused where storage is blocked, and then there is no service worker to update either.
    navigator.locks?.request(BUSY_LOCK, { mode: 'shared' }, () => released).catch(console.warn);
  }
}
