import { atom, type WritableAtom } from 'nanostores';
import type { GameEvent } from '../engine/events.ts';
import { GameController } from '../engine/game-controller.ts';
import type { TickInput } from '../engine/input.ts';
import type { Listing } from '../games/list.ts';
import { Input } from '../input/input.ts';
import { today } from '../platform/calendar.ts';
import { notify, notLoaded } from '../platform/notices.ts';
import { isPortrait, isVisible } from '../platform/page.ts';
import { player } from '../platform/storage/player.ts';
import type { Save } from '../platform/storage/saves.ts';
import { bestScore } from '../platform/storage/scores.ts';
import type { Cabinet } from './cabinet.ts';
import { challenge, linkedTarget } from './challenge-link.ts';
import { Demo } from './demo.ts';
import { Hud } from './hud.ts';
import { freshSeed } from './link.ts';
import {
  type GameListener,
  type LoadedGame,
  loadGame,
  type Run,
  type Setup,
  type TickListener,
} from './run.ts';

export type Screen = 'attract' | 'ready' | 'playing' | 'paused' | 'over' | 'won';
/** A page that covers a screen until it is closed. */
export type Panel =
  | 'install'
  | 'controls'
  | 'about'
  | 'settings'
  | 'scores'
  | 'saves'
  | 'replay'
  | 'practice'
  | 'share'
  | 'mazes'
  | 'maze';

export const isInPlay = (screen: Screen): boolean => screen === 'ready' || screen === 'playing';
export const isResult = (screen: Screen): boolean => screen === 'over' || screen === 'won';

const COUNT_FROM = 3;
const COUNT_MS = 500;

/** The way from screen to screen, and the game being played. */
export class Flow {
  readonly cabinet: Cabinet;
  readonly demo: Demo;
  readonly input = new Input();
  readonly hud = new Hud();
  readonly screen = atom<Screen>('attract');
  readonly panel = atom<Panel | undefined>();
  /** The game that Play starts. */
  readonly chosen: WritableAtom<LoadedGame>;
  /** The game in play, or the one that has just ended. */
  readonly run = atom<Run | undefined>();
  /** The number on the screen while counting down to a resume, else 0. */
  readonly countdown = atom(0);
  /** Set by Continue, and answered by keep-progress.ts as soon as that has loaded. */
  readonly continueAsked = atom<Save | undefined>();
  /** May put a later state in place of the paused run, or end it. */
  beforeResume: (() => void) | undefined;
  /** Told of every tick that a person plays, and of none in a demo. */
  readonly tickListeners: TickListener[] = [];
  /** Told of each event in those ticks. */
  readonly eventListeners: GameListener[] = [];
  /** A choice whose code is on its way, and whether Play has been pressed meanwhile. */
  #awaited: { readonly listing: Listing; playsAtOnce: boolean } | undefined;
  #countdownTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(cabinet: Cabinet, chosen: LoadedGame) {
    this.cabinet = cabinet;
    this.demo = new Demo(cabinet);
    this.chosen = atom(chosen);
    isVisible.listen(() => this.pause());
    isPortrait.listen(() => this.pause());
    this.panel.listen((panel) => this.demo.setCovered(panel !== undefined));
  }

  async choose(listing: Listing): Promise<void> {
    this.continueAsked.set(undefined);
    const awaited = (this.#awaited = { listing, playsAtOnce: false });
    const loaded = await loadGame(listing).catch(() => undefined);
    if (this.#awaited !== awaited) return;
    this.#awaited = undefined;
    if (!loaded) return notify(notLoaded(listing.name));
    this.chosen.set(loaded);
    this.run.set(undefined);
    if (awaited.playsAtOnce) this.play();
    else this.goHome();
  }

  play(asked: Setup = {}): void {
    if (this.#awaited && !asked.purpose) return void (this.#awaited.playsAtOnce = true);
    const last = this.run.get()?.setup;
    // Play on the result of practice, a trial or a challenge has another go at the same.
    const setup = !asked.purpose && last && (last.purpose || last.target !== undefined) ? last : asked;
    const fixedSeed = setup.target === undefined ? challenge.get().seed : setup.seed;
    const { rules } = (setup.trial ?? this.chosen.get()).game;
    const day = today();
    const seed = fixedSeed ?? (rules.isDaily ? day : freshSeed());
    const controller = GameController.start(rules, seed, setup.level, day);
    const target = setup.purpose ? undefined : (setup.target ?? linkedTarget(seed));
    this.loadRun(`${Date.now().toString(36)}-${freshSeed().toString(36)}`, controller, {
      ...setup,
      seed,
      target,
    });
    this.screen.set('ready');
    this.cabinet.loop.start();
  }

  /** Plays the run on from where it stands, after a countdown. */
  playOn(): void {
    // The demo leaves it running.
    this.cabinet.loop.stop();
    this.input.cancelAction();
    this.screen.set('ready');
    this.#countDown(COUNT_FROM);
  }

  /** Makes this the run, of the chosen game, and leaves the screen as it is. */
  loadRun(id: string, controller: GameController, setup: Setup, save?: Save): void {
    const chosen = this.chosen.get();
    const scoreToBeat = setup.trial ? 0 : bestScore(chosen.listing.id);
    const run = { ...(setup.trial ?? chosen), id, setup, controller, scoreToBeat, save };
    const pilot = setup.createPilot?.();
    this.#awaited = undefined;
    this.continueAsked.set(undefined);
    player.set({ ...player.get(), game: chosen.listing.id });
    this.demo.end();
    this.input.reset();
    this.hud.read(run);
    this.run.set(run);
    this.cabinet.present({
      game: run.game,
      controller,
      isDemo: false,
      nextInput: () => pilot?.decide(controller) ?? this.input.take(),
      afterTick: (events, input) => this.#afterTick(run, events, input),
    });
  }

  pause(): void {
    if (!isInPlay(this.screen.get())) return;
    this.#halt();
    this.screen.set('paused');
  }

  resume(): void {
    this.beforeResume?.();
    if (this.screen.get() === 'paused') this.playOn();
  }

  goHome(): void {
    const screen = this.screen.get();
    if (isInPlay(screen) || screen === 'paused') this.#halt();
    this.run.set(undefined);
    this.showDemo();
    this.screen.set('attract');
  }

  /** Behind a result plays the game that it is the result of, and behind the menu the chosen one. */
  showDemo(): void {
    this.demo.show(this.run.get()?.setup.trial ?? this.chosen.get());
  }

  #countDown(count: number): void {
    this.countdown.set(count);
    if (count > 0) this.#countdownTimer = setTimeout(() => this.#countDown(count - 1), COUNT_MS);
    else this.cabinet.loop.start();
  }

  #halt(): void {
    clearTimeout(this.#countdownTimer);
    this.countdown.set(0);
    this.cabinet.loop.stop();
  }

  #afterTick(run: Run, events: readonly GameEvent[], input: TickInput): void {
    const { phase } = run.controller.state;
    this.hud.read(run);
    if (phase === 'ready' && run.controller.state.phaseTicks === 0) this.input.reset();
    for (let at = 0; at < events.length; at++)
      for (const listener of this.eventListeners) listener(events[at]!, run);
    for (let at = 0; at < this.tickListeners.length; at++) this.tickListeners[at]!(run, input);
    if (phase === 'over' || phase === 'won') this.#finish(phase);
    else this.screen.set(phase === 'dying' || phase === 'cleared' ? 'playing' : phase);
  }

  /** The last tick, the result and its demo get a task each. Together they would hold a slow phone up. */
  #finish(outcome: Screen): void {
    this.#halt();
    setTimeout(() => {
      if (this.run.get()?.controller.state.phase !== outcome) return;
      this.screen.set(outcome);
      setTimeout(() => isResult(this.screen.get()) && this.showDemo());
    });
  }
}
