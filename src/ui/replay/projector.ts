import { atom } from 'nanostores';
import type { GameController } from '../../engine/game-controller.ts';
import type { Recording } from '../../engine/recording.ts';
import type { Game } from '../../games/game.ts';
import { onCrash } from '../../platform/crash.ts';
import { isVisible } from '../../platform/page.ts';
import { Cabinet } from '../cabinet.ts';
import { asMap } from './map-look.ts';
import { traceTrail, type Visit } from './survey.ts';

/** The readings and the scrubber need not follow every tick. */
const REPORT_EVERY_TICKS = 6;

// A cabinet listens to the page for good, so every replay uses the same one.
export const canvas = document.createElement('canvas');
export const cabinet = new Cabinet(canvas);
export const isPlaying = atom(false);

isPlaying.listen((plays) => (plays ? cabinet.loop.start() : cabinet.loop.stop()));
const pause = (): void => isPlaying.set(false);
isVisible.listen(pause);
onCrash(pause);

/** Shows a recording, or the map of one of its levels, on the replay's own canvas. */
export class Projector {
  readonly tick = atom(0);
  /** The game at the moment being watched. */
  watched!: GameController;
  readonly #game: Game;
  readonly #recording: Recording;

  constructor(game: Game, recording: Recording) {
    this.#game = game;
    this.#recording = recording;
    this.setSpeed(1, 0);
  }

  seek(tick: number): void {
    this.watched = this.#recording.gameAt(tick);
    this.tick.set(this.watched.state.tick);
    this.#present(this.#game, this.watched);
  }

  /** From the beginning, if it has reached the end. */
  play(): void {
    if (this.#isAtEnd()) this.seek(0);
    isPlaying.set(true);
  }

  setSpeed(speed: number, tick = this.watched.state.tick): void {
    cabinet.loop.pace = speed;
    // Drawn afresh, as the speed decides whether anything may blink.
    this.seek(tick);
  }

  showMap(visit: Visit): void {
    const empty = this.#recording.gameAt(visit.firstTick);
    empty.state.cells.fill(0);
    empty.state.ghosts = [];
    empty.state.treat = null;
    pause();
    const look = asMap(this.#game.look, traceTrail(this.#recording, visit), visit.deaths);
    this.#present({ ...this.#game, look }, empty);
  }

  close(): void {
    pause();
    cabinet.clear();
    canvas.width = canvas.height = 0;
  }

  #isAtEnd(): boolean {
    return this.watched.state.tick >= this.#recording.lastTick;
  }

  #present(game: Game, controller: GameController): void {
    const { state } = controller;
    cabinet.present({
      game,
      controller,
      isDemo: false,
      nextInput: () => this.#recording.inputAfter(state),
      afterTick: () => {
        if (this.#isAtEnd()) pause();
        if (state.tick % REPORT_EVERY_TICKS === 0) this.tick.set(state.tick);
      },
    });
  }
}
