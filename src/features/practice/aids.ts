import { atom, type WritableAtom } from 'nanostores';
import { commandOf, type KeyPress, type OwnKeys } from '../../input/key-map.ts';

export interface Aid {
  readonly label: string;
  readonly icon: string;
  readonly note: string;
  /** Its key is the first of these that the player has not given to a command. */
  readonly letters: string;
  /** Its name, and its number in the standard layout. */
  readonly button: readonly [string, number];
  /** For Rewind, whether a finger or a key is holding it. */
  readonly isOn: WritableAtom<boolean>;
}

export const REWIND: Aid = {
  label: 'Rewind',
  icon: 'rewind',
  note: 'Hold to go back, even from a death.',
  letters: 'REZXCV1234',
  button: ['B', 1],
  isOn: atom(false),
};

export const SLOW_MOTION: Aid = {
  label: 'Slow motion',
  icon: 'slow',
  note: 'Half speed.',
  letters: 'TYUIOB5678',
  button: ['X', 2],
  isOn: atom(false),
};

export const GHOST_PATHS: Aid = {
  label: 'Ghost paths',
  icon: 'target',
  note: 'Where each ghost aims and goes. The green arrow suggests a turn.',
  letters: 'GFHJKN90LM',
  button: ['Y', 3],
  isOn: atom(false),
};

export const AIDS = [REWIND, SLOW_MOTION, GHOST_PATHS];

/** There are more letters than commands, so one is always free. */
export const keyOfAid = ({ letters }: Aid, own: OwnKeys): string =>
  letters
    .split('')
    .find(
      (key) =>
        !commandOf({ key, code: (/\d/.test(key) ? 'Digit' : 'Key') + key }, own) &&
        !Object.values(own).some(({ name }) => name === key),
    )!;

/** By its letter, or by its place on a keyboard with no Latin letters. */
export function aidOfKey(press: KeyPress, own: OwnKeys): Aid | undefined {
  const key = /^[a-z\d]$/i.test(press.key) ? press.key.toUpperCase() : press.code.replace(/^(Key|Digit)/, '');
  return commandOf(press, own) ? undefined : AIDS.find((aid) => keyOfAid(aid, own) === key);
}
