import type { Game } from '../games/game.ts';
import type { Listing } from '../games/list.ts';

/** A game whose code has arrived. */
export interface LoadedGame {
  readonly listing: Listing;
  readonly game: Game;
}

export async function loadGame(listing: Listing): Promise<LoadedGame> {
  return { listing, game: (await listing.load()).game };
}

/** What this game calls a level, or undefined if it has only the one. */
export const levelNameOf = ({ rules, statusBar }: Game): string | undefined =>
  rules.lastLevel === 1 ? undefined : (statusBar?.levelName ?? 'Level');
