import { check, fallback, object, parse, pipe, string } from 'valibot';
import { storedAtom } from './storage.ts';

export const Initials = pipe(
  string(),
  check((text) => /^[A-Z\d]{0,3}$/.test(text)),
);

export const Player = object({ initials: fallback(Initials, ''), game: fallback(string(), '') });

/** The initials last given, and the id of the game last played. */
export const player = storedAtom('player', Player, parse(Player, {}));
