import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandOf, FIXED_KEYS, keyFor, type OwnKeys, REMAPPABLE } from '../../../src/input/key-map.ts';
import { remap } from '../../../src/input/remap.ts';

const letter = (name: string) => ({ code: `Key${name}`, key: name.toLowerCase() });

test('a new key takes over from the old one', () => {
  const { keys, swapped } = remap({}, 'pause', letter('X'))!;
  expect(swapped).toBeUndefined();
  expect(commandOf(letter('X'), keys)).toBe('pause');
  expect(commandOf(letter('P'), keys)).toBeUndefined();
});

test('a key that is in use is swapped', () => {
  const { keys, swapped } = remap({}, 'up', letter('M'))!;
  expect(swapped).toBe('mute');
  expect(commandOf(letter('M'), keys)).toBe('up');
  expect(commandOf(letter('W'), keys)).toBe('mute');
});

test.each([...Object.keys(FIXED_KEYS), 'Tab', 'ShiftLeft', 'MetaRight', 'F5', ''])(
  '"%s" is refused',
  (code) => {
    expect(remap({}, 'quit', { code, key: code })).toBeUndefined();
  },
);

test.each([
  ['KeyW', 'z', 'Z'],
  ['KeyP', 'з', 'P'],
  ['Digit2', 'é', '2'],
  ['Slash', '/', '/'],
  ['Numpad4', '4', 'Num 4'],
  ['Space', ' ', 'Space'],
  ['PageUp', 'PageUp', 'Page Up'],
])('%s, which types "%s", is shown as %s', (code, key, name) => {
  expect(keyFor('left', remap({}, 'left', { code, key })!.keys).name).toBe(name);
});

test('after any changes, the key shown for each command is the one that gives it', () => {
  const change = fc.tuple(fc.constantFrom(...REMAPPABLE), fc.constantFrom(...'WASDPMQLXY'.split('')));
  fc.assert(
    fc.property(fc.array(change, { maxLength: 30 }), (changes) => {
      let keys: OwnKeys = {};
      for (const [command, name] of changes) keys = remap(keys, command, letter(name))!.keys;
      for (const command of REMAPPABLE) {
        const { name } = keyFor(command, keys);
        expect(commandOf(name === 'Space' ? { code: name, key: ' ' } : letter(name), keys)).toBe(command);
      }
    }),
    { seed: 1 },
  );
});

test('stored keys cannot take the ones that work the menus', () => {
  for (const [code, command] of Object.entries(FIXED_KEYS))
    expect(commandOf({ code, key: code }, { mute: { name: 'X', place: code } })).toBe(command);
});
