import { commandOf, FIXED_KEYS, keyFor, type KeyPress, type OwnKeys, type Remappable } from './key-map.ts';

/** Keys that the browser or the system needs, or that do not say where they are. */
const RESERVED = /^(Tab|CapsLock|ContextMenu|Unidentified|F\d+|(Shift|Control|Alt|Meta)(Left|Right)|)$/;

export interface Remapping {
  readonly keys: OwnKeys;
  /** The command that had the key, and now has the one that was given up. */
  readonly swapped: Remappable | undefined;
}

/** What is printed on the key, or its place where the font has no such character. */
function nameOfKey({ code, key }: KeyPress): string {
  if (/^[!-~]$/.test(key) && !code.startsWith('Numpad')) return key.toUpperCase();
  return code
    .replace(/^(Key|Digit)/, '')
    .replace('Numpad', 'Num')
    .replace(/([a-z])([A-Z\d])/g, '$1 $2');
}

/** Gives a command a key, leaving none without one. Undefined if that key cannot be given away. */
export function remap(own: OwnKeys, command: Remappable, press: KeyPress): Remapping | undefined {
  if (FIXED_KEYS[press.code] || RESERVED.test(press.code)) return undefined;
  const holder = commandOf(press, own) as Remappable | undefined;
  const swapped = holder === command ? undefined : holder;
  const keys = { ...own, [command]: { name: nameOfKey(press), place: press.code } };
  if (swapped) keys[swapped] = keyFor(command, own);
  return { keys, swapped };
}
