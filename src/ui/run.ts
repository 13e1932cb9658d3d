import type { GameController } from '../engine/game-controller.ts';
import type { GameEvent } from '../engine/events.ts';
import type { TickInput } from '../engine/input.ts';
import type { Game } from '../games/game.ts';
import { findGame, type Listing } from '../games/list.ts';
import { player } from '../platform/storage/player.ts';
import type { Save } from '../platform/storage/saves.ts';

/** A game whose code has arrived. */
export interface LoadedGame {
  readonly listing: Listing;
  readonly game: Game;
}

export interface Pilot {
  decide(game: GameController): TickInput;
}

/** How a run differs from an ordinary one. */
export interface Setup {
  readonly seed?: number;
  /** The score that it is challenged to beat. */
  readonly target?: number;
  readonly level?: number;
  /** A run with a purpose is neither saved nor ranked. */
  readonly purpose?: 'practice' | 'trial';
  /** Played in place of the chosen game: a game whose rules have been given the player's own maze. */
  readonly trial?: LoadedGame;
  /** Plays it while the person watches. */
  readonly createPilot?: () => Pilot;
}

/** One game played by a person. */
export interface Run extends LoadedGame {
  /** Stays the same when it is continued, in any tab or on another phone. */
  readonly id: string;
  /** Its seed is the one that the run really began with, where that is known. */
  readonly setup: Setup;
  readonly controller: GameController;
  /** The best score when it began. */
  readonly scoreToBeat: number;
  /** What it was continued from. */
  readonly save: Save | undefined;
}

export type TickListener = (run: Run, input: TickInput) => void;
export type GameListener = (event: GameEvent, run: Run) => void;

export async function loadGame(listing: Listing): Promise<LoadedGame> {
  return { listing, game: (await listing.load()).game };
}

export const lastPlayedGame = (): Listing | undefined => findGame(player.get().game);

/** What this game calls a level, or undefined if it has only the one. */
export const levelNameOf = ({ rules, status }: Game): string | undefined =>
  rules.lastLevel === 1 ? undefined : (status?.levelName ?? 'Level');
