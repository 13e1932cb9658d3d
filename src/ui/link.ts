import { findGame, type Listing } from '../games/list.ts';
import { LARGEST_SEED } from '../maze/random.ts';

/** What the page's address asks for. A value that is missing, repeated or not understood is undefined. */
export interface Link {
  readonly game: Listing | undefined;
  /** Fixes the random numbers of every game played. */
  readonly seed: number | undefined;
  /** The score that the player is challenged to beat. It needs a game. */
  readonly beat: number | undefined;
}

export function readLink(search: string): Link {
  const only = (name: keyof Link): string => {
    const values = new URLSearchParams(search).getAll(name);
    return values.length === 1 ? values[0]! : '';
  };
  const count = (text: string): number | undefined =>
    /^\d+$/.test(text) && Number(text) <= LARGEST_SEED ? Number(text) : undefined;
  const game = findGame(only('game'));
  return { game, seed: count(only('seed')), beat: game && count(only('beat')) };
}

/** The parameters that are the app's own, but that it could not use. */
export function oddParameters(search: string): (keyof Link)[] {
  const link = readLink(search);
  const given = new URLSearchParams(search);
  return (Object.keys(link) as (keyof Link)[]).filter((name) => given.has(name) && link[name] === undefined);
}

export const freshSeed = (): number => Math.floor(Math.random() * 1e9);
