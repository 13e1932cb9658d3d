import type { ReadableAtom } from 'nanostores';
import type { ComponentType } from 'preact';
import { GameController } from '../engine/game-controller.ts';
import type { TickInput } from '../engine/input.ts';
import type { Look } from '../games/look.ts';
import { Input } from '../input/input.ts';
import { today } from '../platform/calendar.ts';
import { bestScore } from '../storage/scores.ts';
import { settings } from '../storage/settings.ts';
import type { App } from './app.ts';
import { Hud } from './hud.ts';
import type { Link } from './link.ts';
import type { LoadedGame } from './loaded-game.ts';
import type { PanelRoute } from './state.ts';

export interface Pilot {
  decide(game: GameController): TickInput;
}

/** What a run is. Whoever starts one describes it here, and nobody else asks what kind it is. */
export interface RunPlan extends LoadedGame {
  readonly seed?: number | undefined;
  readonly level?: number;
  /** The score that it is challenged to beat. */
  readonly target?: number | undefined;
  /** Whether it is saved as it goes, and enters the top ten when it ends. */
  readonly isRanked: boolean;
  /** Whether the levels that it begins count as reached. */
  readonly reachesLevels: boolean;
  /** The panels that leaving it goes back to. With none, that is the title. */
  readonly returnsTo: readonly PanelRoute[];
  readonly words: {
    /** What a screen reader calls it. */
    readonly name: string;
    /** The result's keys, for another go and for leaving. */
    readonly again: string;
    readonly leave: string;
    /** A line on the result. */
    readonly note?: string;
  };
  /** Multiplies the game speed that the player has set. */
  readonly pace?: ReadableAtom<number>;
  /** Adds its own marks to the game's look. */
  readonly addOverlay?: (look: Look) => Look;
  /** More keys, beside the pad. */
  readonly Keys?: ComponentType<{ app: App; run: Run }>;
  /** Plays it while the person watches. */
  readonly createPilot?: (() => Pilot) | undefined;
  /** Asked before each tick. True holds the game still for that tick. */
  readonly holdsTick?: (app: App, run: Run) => boolean;
}

/** One game played by a person. */
export interface Run extends RunPlan {
  /** Stays the same when it is continued, in any tab or on another phone. */
  readonly id: string;
  readonly controller: GameController;
  readonly input: Input;
  readonly hud: Hud;
  /** The best score when it began. */
  readonly bestBefore: number;
  /** The slowest game speed used so far, in percent. */
  slowestSpeed: number;
}

export const ordinaryPlan = ({ listing, game }: LoadedGame): RunPlan => ({
  listing,
  game,
  isRanked: true,
  reachesLevels: true,
  returnsTo: [],
  words: { name: listing.name, again: 'Play', leave: 'Menu' },
});

export const freshSeed = (): number => Math.floor(Math.random() * 1e9);

/** A run from its first tick. Another go at a challenge keeps the plan's seed; any other takes the link's. */
export function newRun(plan: RunPlan, link: Link): Run {
  const { rules } = plan.game;
  const day = today();
  const seed = (plan.target === undefined ? link.seed : plan.seed) ?? (rules.isDaily ? day : freshSeed());
  const target = plan.target ?? (plan.isRanked ? link.beat : undefined);
  const id = `${Date.now().toString(36)}-${freshSeed().toString(36)}`;
  return runFrom({ ...plan, seed, target }, id, GameController.start(rules, seed, plan.level, day));
}

/** A run that goes on from the controller's state. */
export function runFrom(plan: RunPlan, id: string, controller: GameController): Run {
  return {
    ...plan,
    id,
    controller,
    input: new Input(),
    hud: new Hud(plan.game, controller),
    bestBefore: bestScore(plan.listing.id),
    slowestSpeed: settings.get().speed,
  };
}
