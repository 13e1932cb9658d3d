import { atom, type WritableAtom } from 'nanostores';

export interface Aid {
  readonly label: string;
  readonly icon: string;
  readonly note: string;
  readonly key: string;
  /** Its name, and its number in the standard layout. */
  readonly button: readonly [string, number];
  /** For Rewind, whether a finger or a key is holding it. */
  readonly isOn: WritableAtom<boolean>;
}

export const isRewinding = atom(false);
export const isSlow = atom(false);
export const showsPaths = atom(false);

export const AIDS: readonly Aid[] = [
  {
    label: 'Rewind',
    icon: 'rewind',
    note: 'Hold to go back, even from a death.',
    key: 'R',
    button: ['B', 1],
    isOn: isRewinding,
  },
  { label: 'Slow motion', icon: 'slow', note: 'Half speed.', key: 'T', button: ['X', 2], isOn: isSlow },
  {
    label: 'Ghost paths',
    icon: 'target',
    note: 'Where each ghost aims and goes. The green arrow suggests a turn.',
    key: 'G',
    button: ['Y', 3],
    isOn: showsPaths,
  },
];
