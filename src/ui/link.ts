import { findGame, type Listing } from '../games/list.ts';

/** As for `pocket-pac sim --seed`. */
const LARGEST_SEED = 2 ** 32 - 1;

/** What the page's address asks for. A value that is missing, repeated or not understood is undefined. */
export interface Link {
  readonly game: Listing | undefined;
  /** Fixes the random numbers of every game played. */
  readonly seed: number | undefined;
}

export function readLink(search: string): Link {
  const only = (name: keyof Link): string => {
    const values = new URLSearchParams(search).getAll(name);
    return values.length === 1 ? values[0]! : '';
  };
  const seed = only('seed');
  return {
    game: findGame(only('game')),
    seed: /^\d+$/.test(seed) && Number(seed) <= LARGEST_SEED ? Number(seed) : undefined,
  };
}

export const freshSeed = (): number => Math.floor(Math.random() * 1e9);
