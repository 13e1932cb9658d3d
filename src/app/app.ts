import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import type { GameEvent } from '../engine/events.ts';
import type { TickInput } from '../engine/input.ts';
import type { Listing } from '../games/list.ts';
import { hasCrashed } from '../platform/crash.ts';
import { notify, notLoaded } from '../platform/notices.ts';
import type { Feature } from './feature.ts';
import { GameRunner } from './game-runner.ts';
import type { Link } from './link.ts';
import { type LoadedGame, loadGame } from './loaded-game.ts';
import { newRun, ordinaryPlan, type Run, type RunPlan } from './run.ts';
import {
  type Action,
  type AppState,
  hasResult,
  isOnTitle,
  nextState,
  panelOf,
  type PanelRoute,
  runOf,
  shownGame,
} from './state.ts';

export type TickListener = (run: Run, events: readonly GameEvent[], input: TickInput) => void;

/** A saved run that the title can offer. */
export interface Unfinished {
  /** Whether a tap on the title continues it, rather than starting a new one. */
  readonly takesTap: boolean;
  continueIt(): void;
}

/** All that a feature needs of the app: its state, the way to change that, and the game on the canvas. */
export class App {
  readonly features: readonly Feature[];
  readonly runner = this.createRunner();
  readonly unfinished = atom<Unfinished | undefined>();
  /** Told of every tick that a person plays, and of none in a demo. */
  readonly tickListeners: TickListener[] = [];
  readonly #state: WritableAtom<AppState>;
  /** The choice of a game whose code is on its way. It resolves to whether the game has arrived. */
  #choosing: Promise<boolean> | undefined;

  constructor(features: readonly Feature[], state: AppState) {
    this.features = features;
    this.#state = atom(state);
  }

  /** For a feature that shows a game on a canvas of its own. */
  createRunner(): GameRunner {
    return new GameRunner();
  }

  get store(): ReadableAtom<AppState> {
    return this.#state;
  }

  get state(): AppState {
    return this.#state.value!;
  }

  dispatch(action: Action): void {
    if (!hasCrashed()) this.#state.set(nextState(this.state, action));
  }

  /** Calls `listener` now, and again whenever what `select` returns has changed. */
  watch<Value>(
    select: (state: AppState) => Value,
    listener: (value: Value, before: Value | undefined) => void,
  ): void {
    let seen: [Value] | undefined;
    this.#state.subscribe((state) => {
      const [value, before] = [select(state), seen];
      seen = [value];
      if (!before || before[0] !== value) listener(value, before?.[0]);
    });
  }

  open(panel: PanelRoute): void {
    this.dispatch({ type: 'open', panel });
  }

  /** Shows a game's title once its code has arrived, unless the player has gone elsewhere by then. */
  choose(listing: Listing, link?: Link): void {
    const from = this.state.routes[1];
    const finish = (game?: LoadedGame): boolean => {
      if (this.#choosing !== choosing) return false;
      this.#choosing = undefined;
      if (!game) notify(notLoaded(listing.name));
      else if (this.state.routes[1] === from) this.dispatch({ type: 'choose', game, link });
      return game !== undefined;
    };
    const choosing = loadGame(listing).then(finish, () => finish());
    this.#choosing = choosing;
  }

  start(plan: RunPlan): void {
    this.dispatch({ type: 'play', run: newRun(plan, this.state.link) });
  }

  /** Starts the game that is shown or is about to be, or on a result has another go at the same. */
  play(): void {
    if (this.#choosing) void this.#choosing.then((hasArrived) => hasArrived && this.play());
    else if (!panelOf(this.state) && (isOnTitle(this.state) || hasResult(this.state)))
      this.start(runOf(this.state) ?? ordinaryPlan(shownGame(this.state)));
  }
}
