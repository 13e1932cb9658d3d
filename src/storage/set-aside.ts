// Text that cannot be read as a record is kept whole, under another name, until the player deletes it.
import { announce, readText, storedText, storeText } from './items.ts';

export const ASIDE = 'junk:';

/** The name that a record had before it was set aside. */
export const formerName = (name: string): string => name.replace(/^junk:|~\d+$/g, '');

/** A name that is free, or that holds this very text. */
export function nameAside(name: string, text: string): string {
  for (let copy = 1; ; copy++) {
    const aside = ASIDE + formerName(name) + (copy > 1 ? `~${copy}` : '');
    if ((readText(aside) ?? text) === text) return aside;
  }
}

/** Moves a stored record. False if there is no room for that, and then it stays where it is. */
export function setAside(name: string): boolean {
  const text = storedText(name);
  const isMoved = text !== undefined && storeText(nameAside(name, text), text) && storeText(name, undefined);
  if (isMoved) announce(name);
  return isMoved;
}
