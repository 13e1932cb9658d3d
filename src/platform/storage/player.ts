import { preferences, storedAtom } from './atoms.ts';
import { withDefaults } from './schema.ts';

export const PLAYER = preferences('player', 'player record', withDefaults({ initials: '', game: '' }));

/** The initials last given, and the id of the game last played. */
export const player = storedAtom(PLAYER);
