import { atom } from 'nanostores';

/** False from when another window or app takes the focus until it is given back. */
export const hasFocus = atom(true);
for (const type of ['blur', 'focus', 'pointerdown'])
  addEventListener(type, () => hasFocus.set(type !== 'blur'));
