import { ENTRY_ADDRESS } from './entry-address.ts';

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

/**
 * How the address of the app's code begins: the chunks' folder, or `src` in development. A script that a
 * host app injects has the page's address, so that counts only in the single file, where it is all there is.
 */
function ownAddress(): string {
  if (import.meta.env.MODE === 'single') return import.meta.url.replace(/[?#].*/, '');
  return import.meta.url.replace(import.meta.env.DEV ? /platform\/crash\.ts.*/ : /[^/]*$/, '');
}

const isOwn = (address: string): boolean =>
  address.startsWith(ownAddress()) || address.startsWith(ENTRY_ADDRESS);

/** The app's frames in an error's stack, innermost first, each as `address:line:column`. */
function ownFrames(error: unknown): string[] {
  const frames = String((error as Error | undefined)?.stack).match(/\w+:\/\/\S+:\d+:\d+/g) ?? [];
  return frames.filter(isOwn);
}

/** Whether an uncaught error cut the app's code short, whoever threw it. */
function hasInterrupted({ error, filename }: ErrorEvent): boolean {
  const [innermost] = ownFrames(error);
  // The browser's own notices, such as ResizeObserver's, come with no error.
  if (!innermost) return Boolean(error) && isOwn(filename);
  // If a host's listener threw under a call such as focus(), that call is still on the stack and will return.
  return !ownFrames(new Error()).includes(innermost);
}

export function watchForCrashes(): void {
  addEventListener('error', (event) => {
    if (hasInterrupted(event)) crash();
  });
  addEventListener('unhandledrejection', ({ reason }) => {
    // A DOMException here is the browser refusing something optional, such as sound or the wake lock.
    if (!(reason instanceof DOMException) && ownFrames(reason).length > 0) crash();
  });
}
