import { atom } from 'nanostores';
import { GameController } from '../engine/game-controller.ts';
import { NO_INPUT } from '../engine/input.ts';
import { hasEnded } from '../engine/state.ts';
import { today } from '../platform/calendar.ts';
import { isVisible } from '../platform/page.ts';
import { settings } from '../platform/settings.ts';
import type { Cabinet } from './cabinet.ts';
import { freshSeed } from './link.ts';
import type { LoadedGame, Pilot } from './run.ts';

/** A game that plays itself behind the menus. It is silent and keeps no score, as nothing listens to it. */
export class Demo {
  /** Set once the autopilot has loaded, which it does during the first demo's countdown. */
  createPilot: (() => Pilot) | undefined;
  /** Whether it is on the screen and moving. */
  readonly isRunning = atom(false);
  /** Undefined while a person has the cabinet. */
  readonly shown = atom<LoadedGame | undefined>();
  readonly #cabinet: Cabinet;
  #isCovered = false;

  constructor(cabinet: Cabinet) {
    this.#cabinet = cabinet;
    settings.listen(() => this.#runIfWatched());
    isVisible.listen(() => this.#runIfWatched());
  }

  /** Carries on if this game is already showing. */
  show(loaded: LoadedGame): void {
    if (loaded.game === this.shown.get()?.game) return;
    this.shown.set(loaded);
    this.#begin(loaded);
  }

  /** Leaves the cabinet to a real game. */
  end(): void {
    this.shown.set(undefined);
    this.isRunning.set(false);
  }

  setCovered(isCovered: boolean): void {
    this.#isCovered = isCovered;
    this.#runIfWatched();
  }

  #begin(loaded: LoadedGame): void {
    const { game } = loaded;
    const controller = GameController.start(game.rules, freshSeed(), 1, today());
    let pilot: Pilot | undefined;
    this.#cabinet.present({
      game,
      controller,
      isDemo: true,
      nextInput: () => (pilot ??= this.createPilot?.())?.decide(controller) ?? NO_INPUT,
      afterTick: () => {
        if (hasEnded(controller.state)) this.#begin(loaded);
      },
    });
    this.#runIfWatched();
  }

  #runIfWatched(): void {
    if (!this.shown.get()) return;
    const isWatched = isVisible.get() && !this.#isCovered && !settings.get().demoStopped;
    if (isWatched) this.#cabinet.loop.start();
    else this.#cabinet.loop.stop();
    this.isRunning.set(isWatched);
  }
}
