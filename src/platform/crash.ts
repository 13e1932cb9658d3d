// Plain callbacks rather than an atom: the error may have come from the middle of an atom's listeners.
const listeners: (() => void)[] = [];
let crashed = false;

/** Once true, nothing in memory can be trusted: nothing may run or be saved until the page is loaded again. */
export const hasCrashed = (): boolean => crashed;

export function onCrash(listener: () => void): void {
  listeners.push(listener);
}

export function crash(): void {
  if (crashed) return;
  crashed = true;
  for (const listener of listeners) listener();
}

/** Whether the app's code was running. An extension's errors have its own address, or none. */
const isOurs = (error: unknown, file = ''): boolean =>
  `${file} ${(error as Error | undefined)?.stack}`.includes(`${location.protocol}//${location.host}/`);

export function watchForCrashes(): void {
  addEventListener('error', ({ error, filename }) => {
    // The browser's own notices, such as ResizeObserver's, come with no error.
    if (error && isOurs(error, filename)) crash();
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    // A DOMException here is the browser refusing something optional, such as sound or the wake lock.
    if (!(reason instanceof DOMException) && isOurs(reason)) crash();
  });
}
