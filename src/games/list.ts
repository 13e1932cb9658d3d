import type { Game } from './game.ts';
import { game as pocket } from './pocket/index.ts';

/** What is known of a game before its code is loaded. */
export interface Listing {
  readonly id: string;
  readonly name: string;
  readonly tagline: string;
  load(): Promise<{ game: Game }>;
}

/** Pocket comes with the first page, as it is the one that the app opens on. */
export const GAMES: readonly [Listing, ...Listing[]] = [
  {
    id: 'pocket',
    name: 'Pocket',
    tagline: 'Six mazes, ever sharper ghosts',
    load: async () => ({ game: pocket }),
  },
];

export const findGame = (id: string | null): Listing | undefined =>
  GAMES.find((listing) => listing.id === id);
