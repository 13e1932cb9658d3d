import { isGhostMark } from '../sketch.ts';

/** From a text's symbols to our own marks. */
export type Legend = ReadonlyMap<string, string>;

/** What a symbol may mean, and our mark for each. */
export const MEANINGS = {
  wall: '#',
  dot: '.',
  empty: ' ',
  yummy: 'o',
  start: 'P',
  ghost: 'G',
  door: '-',
  house: '_',
  barrier: '=',
} as const;
export type Meaning = keyof typeof MEANINGS;

export const MEANING_NAMES = Object.keys(MEANINGS) as Meaning[];

export const meaningOf = (mark: string): Meaning =>
  isGhostMark(mark) ? 'ghost' : MEANING_NAMES.find((name) => MEANINGS[name] === mark)!;

export const nameOfSymbol = (symbol: string): string => (symbol === ' ' ? 'space' : symbol);
