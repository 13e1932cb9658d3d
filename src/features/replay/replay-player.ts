import { atom } from 'nanostores';
import type { App } from '../../app/app.ts';
import type { GameRunner } from '../../app/game-runner.ts';
import type { GameController } from '../../engine/game-controller.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Game } from '../../games/game.ts';
import type { Look } from '../../games/look.ts';
import { isVisible } from '../../platform/page.ts';
import { type LevelPlayed, traceTrail } from './levels-played.ts';
import { asMap } from './map-look.ts';

/** The readings and the scrubber need not follow every tick. */
const REPORT_EVERY_TICKS = 6;

export const isPlaying = atom(false);
const pause = (): void => isPlaying.set(false);
isVisible.listen(pause);

let sharedRunner: GameRunner | undefined;

/** A runner listens to the page for good, so every replay uses the same one. */
function runnerOf(app: App): GameRunner {
  if (sharedRunner) return sharedRunner;
  const runner = app.createRunner();
  isPlaying.listen((plays) => (plays ? runner.loop.start() : runner.loop.stop()));
  return (sharedRunner = runner);
}

/** Shows a recording, or the map of one of its levels, on the replay's own canvas. */
export class ReplayPlayer {
  readonly runner: GameRunner;
  readonly tick = atom(0);
  /** The game at the moment being watched. */
  watched!: GameController;
  readonly #game: Game;
  readonly #recording: Recording;

  constructor(app: App, game: Game, recording: Recording) {
    this.runner = runnerOf(app);
    this.#game = game;
    this.#recording = recording;
    this.setSpeed(1);
    this.seek(0);
  }

  seek(tick: number): void {
    this.watched = this.#recording.gameAt(tick);
    this.tick.set(this.watched.state.tick);
    this.#show(this.#game.look, this.watched);
  }

  /** From the beginning, if it has reached the end. */
  play(): void {
    if (this.#isAtEnd()) this.seek(0);
    isPlaying.set(true);
  }

  setSpeed(speed: number): void {
    this.runner.loop.pace = speed;
    this.runner.setHurried(speed >= 2);
  }

  showMap(visit: LevelPlayed): void {
    const empty = this.#recording.gameAt(visit.firstTick);
    empty.state.cells.fill(0);
    empty.state.ghosts = [];
    empty.state.treat = null;
    pause();
    const look = asMap(this.#game.look, traceTrail(this.#recording, visit), visit.deaths);
    this.#show(look, empty);
  }

  close(): void {
    pause();
    this.runner.clear();
  }

  #isAtEnd(): boolean {
    return this.watched.state.tick >= this.#recording.lastTick;
  }

  #show(look: Look, controller: GameController): void {
    const { state } = controller;
    this.runner.show({
      look,
      controller,
      isDemo: false,
      nextInput: () => this.#recording.inputAfter(state),
      afterTick: () => {
        if (this.#isAtEnd()) pause();
        if (state.tick % REPORT_EVERY_TICKS === 0) this.tick.set(state.tick);
      },
    });
    this.setSpeed(this.runner.loop.pace);
  }
}
