import { findGame, type Listing } from '../games/list.ts';
import { LARGEST_SEED } from '../maze/random.ts';

/** What an address asks for. A value that is missing, repeated or not understood is undefined. */
export interface Link {
  readonly game?: Listing | undefined;
  /** Fixes the random numbers of every game played. */
  readonly seed?: number | undefined;
  /** The score that the player is challenged to beat. It needs a game. */
  readonly beat?: number | undefined;
  /** The game speed that the challenger played at, in percent. It needs a challenge. */
  readonly speed?: number | undefined;
}

/** A chat app may take the punctuation that follows a link for part of it, and may escape it. */
export const withoutPunctuation = (address: string): string =>
  address.replace(/(?:[.,;:!?)\]}>'"*]|%(?:2[1279CE]|3[ABEF]|[57]D|E2%80%..)){1,8}$/i, '');

export function readLink(search: string): Link {
  const parameters = new URLSearchParams(withoutPunctuation(search));
  const only = (name: keyof Link): string => {
    const values = parameters.getAll(name);
    return values.length === 1 ? values[0]! : '';
  };
  const count = (name: keyof Link, most = LARGEST_SEED): number | undefined =>
    /^\d+$/.test(only(name)) && Number(only(name)) <= most ? Number(only(name)) : undefined;
  const game = findGame(only('game'));
  const beat = game && count('beat');
  return {
    game,
    seed: count('seed'),
    beat,
    speed: beat === undefined ? undefined : count('speed', 999) || undefined,
  };
}

/** The score that the link challenges a run to beat. One that began with another seed is not part of it. */
export const targetFor = (link: Link, seed: number | undefined): number | undefined =>
  (link.seed ?? seed) === seed ? link.beat : undefined;
