import { fallback, object, string } from 'valibot';
import { preferences, storedAtom } from './atoms.ts';

const Player = object({ initials: fallback(string(), ''), game: fallback(string(), '') });

export const PLAYER = preferences('player', 'player record', Player);

/** The initials last given, and the id of the game last played. */
export const player = storedAtom(PLAYER);
