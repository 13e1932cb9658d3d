import { atom } from 'nanostores';

const SHOWN_MS = 5000;

/** A short message for the player, or '' for none. */
export const notice = atom('');

let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(message: string): void {
  notice.set(message);
  clearTimeout(timer);
  timer = setTimeout(() => notice.set(''), SHOWN_MS);
}

export const notLoaded = (what: string): string => `${what} could not be loaded. Check the connection.`;
