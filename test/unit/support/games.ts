import { GAMES } from '../../../src/games/list.ts';

/** Every game, loaded. */
export const games = await Promise.all(
  GAMES.map(async (listing) => ({ id: listing.id, ...(await listing.load()).game })),
);
