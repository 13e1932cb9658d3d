import { clamp } from '../maze/clamp.ts';
import { NO_DIRECTION } from '../maze/direction.ts';
import { GameController } from './game-controller.ts';
import { NO_INPUT, type TickInput } from './input.ts';
import type { Rules } from './rules.ts';
import { copyState, type GameState, seconds } from './state.ts';

/** Seeking replays at most this many ticks from a checkpoint. */
const CHECKPOINT_EVERY_TICKS = seconds(10);

/** Checkpoints and inputs, from which any tick of a game can be rebuilt. It is never stored. */
export class Recording {
  readonly rules: Rules;
  readonly firstTick: number;
  lastTick: number;
  /** Its first state, then the one at each change of phase. */
  readonly phaseStarts: GameState[];
  readonly #checkpoints: GameState[];
  /** By tick. Most ticks have no input. */
  readonly #inputs = new Map<number, TickInput>();

  /** Begins at the game's present tick. */
  constructor({ rules, state }: GameController) {
    this.rules = rules;
    this.firstTick = this.lastTick = state.tick;
    this.#checkpoints = [copyState(state)];
    this.phaseStarts = [...this.#checkpoints];
  }

  /** Call after each step, with the input that it was given. */
  add({ state }: GameController, input: TickInput): void {
    this.lastTick = state.tick;
    if (input.direction !== NO_DIRECTION || input.action) this.#inputs.set(state.tick, input);
    if (state.phase !== this.phaseStarts.at(-1)!.phase) this.phaseStarts.push(copyState(state));
    if ((state.tick - this.firstTick) % CHECKPOINT_EVERY_TICKS === 0)
      this.#checkpoints.push(copyState(state));
  }

  /** The input of the tick that follows this state. */
  inputAfter({ tick }: GameState): TickInput {
    return this.#inputs.get(tick + 1) ?? NO_INPUT;
  }

  /** A new game in its state after this tick, which is clamped to the recording. */
  gameAt(tick: number): GameController {
    const goal = this.#clampTick(tick);
    const game = new GameController(this.rules, copyState(this.#checkpoints[this.#checkpointBefore(goal)]!));
    while (game.state.tick < goal) game.step(this.inputAfter(game.state));
    return game;
  }

  /** Drops everything after this tick, so that play can go on differently from there. */
  cutAfter(tick: number): void {
    const last = this.#clampTick(tick);
    while (this.lastTick > last) this.#inputs.delete(this.lastTick--);
    while (this.phaseStarts.at(-1)!.tick > last) this.phaseStarts.pop();
    this.#checkpoints.length = this.#checkpointBefore(last) + 1;
  }

  #clampTick(tick: number): number {
    return clamp(tick, this.firstTick, this.lastTick);
  }

  #checkpointBefore(tick: number): number {
    return Math.floor((tick - this.firstTick) / CHECKPOINT_EVERY_TICKS);
  }
}
