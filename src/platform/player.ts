import { fallback, object, parse, string } from 'valibot';
import { storedAtom } from './storage.ts';

export const Player = object({ initials: fallback(string(), ''), game: fallback(string(), '') });

/** The initials last given, and the id of the game last played. */
export const player = storedAtom('player', Player, parse(Player, {}));
