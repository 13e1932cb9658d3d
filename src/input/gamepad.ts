import { type Direction, type MaybeDirection, NO_DIRECTION } from '../maze/direction.ts';
import { attempt } from '../platform/attempt.ts';
import { isDiagonal, mainDirection } from './stroke.ts';

export type GamepadButton = 'a' | 'b' | 'start';

export interface GamepadListener {
  /** A direction that is held repeats, as a key does. */
  point(direction: Direction, isRepeat: boolean): void;
  press(button: GamepadButton): void;
}

type GamepadState = Pick<Gamepad, 'buttons' | 'axes'>;

/** By their numbers in the standard layout. */
const BUTTONS: readonly (readonly [GamepadButton, number])[] = [
  ['a', 0],
  ['b', 1],
  ['start', 9],
];
/** In the order of the directions: left, up, right, down. */
const D_PAD = [14, 12, 15, 13];
/** A stick points once it is this far over, and until it is nearly back, so that a tremor is one push. */
const STICK_PUSHED = 0.5;
const STICK_RELEASED = 0.3;
const FIRST_REPEAT_MS = 400;
const REPEAT_MS = 120;

/** Turns readings of one gamepad into presses. */
export class GamepadReader {
  readonly #listener: GamepadListener;
  readonly #isDown: boolean[] = [];
  #stick: MaybeDirection = NO_DIRECTION;
  #latest: MaybeDirection = NO_DIRECTION;
  #repeatTime = 0;

  constructor(listener: GamepadListener) {
    this.#listener = listener;
  }

  read({ buttons, axes }: GamepadState, time: number): void {
    const goesDown = (index: number): boolean => {
      const wasDown = this.#isDown[index];
      this.#isDown[index] = buttons[index]?.pressed ?? false;
      return this.#isDown[index] && !wasDown;
    };
    D_PAD.forEach((index, direction) => goesDown(index) && this.#point(direction as Direction, time));
    this.#readStick(axes[0] ?? 0, axes[1] ?? 0, time);
    this.#repeat(time);
    for (const [button, index] of BUTTONS) if (goesDown(index)) this.#listener.press(button);
  }

  #readStick(x: number, y: number, time: number): void {
    const tilt = Math.hypot(x, y);
    if (tilt < STICK_RELEASED) this.#stick = NO_DIRECTION;
    if (tilt < STICK_PUSHED || (this.#stick !== NO_DIRECTION && isDiagonal(x, y))) return;
    const direction = mainDirection(x, y);
    if (direction !== this.#stick) this.#point((this.#stick = direction), time);
  }

  #point(direction: Direction, time: number): void {
    this.#latest = direction;
    this.#repeatTime = time + FIRST_REPEAT_MS;
    this.#listener.point(direction, false);
  }

  #repeat(time: number): void {
    const latest = this.#latest;
    if (latest === NO_DIRECTION || time < this.#repeatTime) return;
    if (this.#stick !== latest && !this.#isDown[D_PAD[latest]!]) return;
    this.#repeatTime = time + REPEAT_MS;
    this.#listener.point(latest, true);
  }
}

/** None where the browser has no gamepads, or the page's policy forbids them. */
export const connectedGamepads = (): Gamepad[] =>
  attempt(() => navigator.getGamepads().filter((gamepad) => gamepad !== null)) ?? [];

/** Gamepads send no events for their buttons, so they are read on every frame, but only while there is one. */
export function listenForGamepads(listener: GamepadListener, onUnplug: () => void): void {
  const readers: (GamepadReader | undefined)[] = [];
  let request = 0;
  const poll = (time: number): void => {
    const gamepads = connectedGamepads();
    if (gamepads.length > 0) request = requestAnimationFrame(poll);
    for (const gamepad of gamepads)
      (readers[gamepad.index] ??= new GamepadReader(listener)).read(gamepad, time);
  };
  const start = (): void => {
    cancelAnimationFrame(request);
    if (connectedGamepads().length > 0) request = requestAnimationFrame(poll);
  };
  addEventListener('gamepadconnected', start);
  addEventListener('gamepaddisconnected', onUnplug);
  start();
}
