import type { GameController } from '../engine/game-controller.ts';
import type { Rules } from '../engine/rules.ts';
import type { OwnState } from '../engine/state.ts';
import type { Look } from './look.ts';

/** A small picture on the page: sprites drawn one over another. */
export type SpriteStack = readonly string[];

/** A character or item in the roll-call and on the About page. */
export interface CastMember {
  readonly sprites: SpriteStack;
  readonly name: string;
  /** Up to 24 characters. */
  readonly description: string;
}

export interface Tip {
  readonly sprites: SpriteStack;
  readonly text: string;
}

/** What the result says, above the score. */
export interface Ending {
  readonly heading: string;
  /** Shown side by side. */
  readonly pictures?: readonly SpriteStack[];
  readonly text?: string;
}

/** A game's own number in the status bar. */
export interface Counter<Own extends OwnState> {
  readonly label: string;
  /** Shown before the count, and dim while that is 0. */
  readonly icon?: string;
  count(game: GameController<Own>): number;
}

export interface StatusBar<Own extends OwnState> {
  /** What a level is called. */
  readonly levelName?: string;
  readonly lifeIcon?: string;
  /** Puts the bar below the maze, and leaves the life in play out of its icons. */
  readonly isBelow?: boolean;
  /** Up to two. The second takes the place of the best score. */
  readonly counters?: readonly Counter<Own>[];
}

/** All that a game's folder gives the app. Its sounds and emblem are found in `assets/` by its id. */
export interface Game<Own extends OwnState = OwnState> {
  readonly rules: Rules<Own>;
  readonly look: Look<Own>;
  /** The aim of the game, in a sentence or two. */
  readonly goal: string;
  /** Up to six. */
  readonly cast: readonly CastMember[];
  readonly tips: readonly Tip[];
  /** What Action does, in a game that has the key. */
  readonly action?: string;
  /** Whether Action could do anything now. Without this, it always can. */
  canAct?(game: GameController<Own>): boolean;
  readonly statusBar?: StatusBar<Own>;
  /** Called when the game is over or won. */
  ending(game: GameController<Own>): Ending;
  /** The text that Share sends for an ended game, instead of the usual challenge. The link follows it. */
  shareText?(game: GameController<Own>): string;
  /** The name of the sound that should be looping now over the tune, if any. */
  loopingSound?(game: GameController<Own>): string | undefined;
}
