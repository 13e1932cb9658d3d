export type Command =
  'left' | 'up' | 'right' | 'down' | 'start' | 'action' | 'pause' | 'back' | 'mute' | 'quit' | 'quality';

/** A key goes by its `place` (an event's `code`) if it has one, and else by the letter that is its name. */
export interface Key {
  readonly name: string;
  readonly place?: string | undefined;
}

export type KeyPress = Pick<KeyboardEvent, 'code' | 'key'>;

/** No setting changes these, so there is always a way through the menus. */
export const FIXED_KEYS: Readonly<Record<string, Command>> = {
  ArrowLeft: 'left',
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  Enter: 'start',
  NumpadEnter: 'start',
  Escape: 'back',
};

/** Steering goes by place, so that WASD is the same cluster on every layout. */
const DEFAULT_KEYS = {
  up: { name: 'W', place: 'KeyW' },
  left: { name: 'A', place: 'KeyA' },
  down: { name: 'S', place: 'KeyS' },
  right: { name: 'D', place: 'KeyD' },
  action: { name: 'Space', place: 'Space' },
  pause: { name: 'P' },
  mute: { name: 'M' },
  quit: { name: 'Q' },
  quality: { name: 'L' },
} satisfies Partial<Record<Command, Key>>;

export type Remappable = keyof typeof DEFAULT_KEYS;
export const REMAPPABLE = Object.keys(DEFAULT_KEYS) as Remappable[];

/** The keys that a player has put in place of the defaults. */
export type OwnKeys = Readonly<Record<string, Key>>;

export const keyFor = (command: Remappable, own: OwnKeys): Key => own[command] ?? DEFAULT_KEYS[command];

/** Where a layout has no such letter, or steers with it, the key in its QWERTY place stands in. */
export function commandOf({ code, key }: KeyPress, own: OwnKeys): Command | undefined {
  const whose = (isIt: (key: Key) => boolean): Command | undefined =>
    REMAPPABLE.find((command) => isIt(keyFor(command, own)));
  return (
    FIXED_KEYS[code] ??
    whose(({ place }) => place === code) ??
    whose(({ place, name }) => !place && name === key.toUpperCase()) ??
    whose(({ place, name }) => !place && `Key${name}` === code)
  );
}
