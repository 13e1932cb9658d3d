import type { GameController } from '../engine/game-controller.ts';
import type { GameEvent } from '../engine/events.ts';
import type { Game } from '../games/game.ts';
import type { Listing } from '../games/list.ts';

/** A game whose code has arrived. */
export interface LoadedGame {
  readonly listing: Listing;
  readonly game: Game;
}

/** One game played by a person. */
export interface Run extends LoadedGame {
  readonly controller: GameController;
  /** The best score when it began. */
  readonly scoreToBeat: number;
}

export type TickListener = (run: Run, events: readonly GameEvent[]) => void;

export async function loadGame(listing: Listing): Promise<LoadedGame> {
  return { listing, game: (await listing.load()).game };
}

/** What this game calls a level, or undefined if it has only the one. */
export const levelNameOf = ({ rules, status }: Game): string | undefined =>
  rules.lastLevel === 1 ? undefined : (status?.levelName ?? 'Level');
