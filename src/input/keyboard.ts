export type Command =
  | 'left'
  | 'up'
  | 'right'
  | 'down'
  | 'start'
  | 'action'
  | 'pause'
  | 'back'
  | 'mute'
  | 'quit'
  | 'quality'
  | 'demo'
  | 'settings';

/** Steering goes by a key's place, so that WASD is the same cluster on every layout. */
const BY_PLACE: Readonly<Record<string, Command>> = {
  ArrowLeft: 'left',
  ArrowUp: 'up',
  ArrowRight: 'right',
  ArrowDown: 'down',
  KeyA: 'left',
  KeyW: 'up',
  KeyD: 'right',
  KeyS: 'down',
  Enter: 'start',
  NumpadEnter: 'start',
  Space: 'action',
  Escape: 'back',
};

const BY_LETTER: Readonly<Record<string, Command>> = { p: 'pause', m: 'mute', q: 'quit', l: 'quality' };

/** Where a layout has no such letter, or steers with it, the key in its QWERTY place stands in. */
export function commandOf({ code, key }: Pick<KeyboardEvent, 'code' | 'key'>): Command | undefined {
  return BY_PLACE[code] ?? BY_LETTER[key.toLowerCase()] ?? BY_LETTER[code.replace('Key', '').toLowerCase()];
}

/** `obey` says whether it used the command; if not, the key does what it would on any page. */
export function listenForKeys(obey: (command: Command) => boolean): void {
  addEventListener('keydown', (event) => {
    const command = commandOf(event);
    if (!command || event.ctrlKey || event.metaKey || event.altKey) return;
    const pressesButton =
      (command === 'start' || command === 'action') && event.target instanceof HTMLButtonElement;
    if (!pressesButton && !event.repeat && obey(command)) event.preventDefault();
  });
}
