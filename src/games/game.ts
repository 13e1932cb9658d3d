import type { GameController } from '../engine/game-controller.ts';
import type { Rules } from '../engine/rules.ts';
import type { OwnState } from '../engine/state.ts';
import type { Look } from './look.ts';

/** Somebody or something in the roll-call. */
export interface CastMember {
  /** Drawn one over another. */
  readonly sprites: readonly string[];
  readonly name: string;
  readonly note: string;
}

/** All that a game's folder gives the app. */
export interface Game<Own extends OwnState = OwnState> {
  readonly rules: Rules<Own>;
  readonly look: Look<Own>;
  readonly cast: readonly CastMember[];
  /** The name of the sound that should be looping now, if any. */
  loop(game: GameController<Own>): string | undefined;
}
