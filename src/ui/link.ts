import { findGame, GAMES, type Listing } from '../games/list.ts';

/** What the page's address asks for. */
export interface Link {
  readonly listing: Listing;
  /** Fixes the random numbers of every game played. */
  readonly seed: number | undefined;
}

export function readLink(search: string): Link {
  const parameters = new URLSearchParams(search);
  const seed = parameters.get('seed') ?? '';
  return {
    listing: findGame(parameters.get('game')) ?? GAMES[0],
    seed: /^-?\d{1,15}$/.test(seed) ? Number(seed) : undefined,
  };
}

export const freshSeed = (): number => Math.floor(Math.random() * 1e9);
