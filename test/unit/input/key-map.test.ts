import { expect, test } from 'vitest';
import { commandOf } from '../../../src/input/key-map.ts';

test.each([
  ['QWERTY', 'ArrowDown', 'ArrowDown', 'down'],
  ['QWERTY', 'KeyW', 'w', 'up'],
  ['QWERTY', 'NumpadEnter', 'Enter', 'start'],
  ['QWERTY', 'Space', ' ', 'action'],
  ['QWERTY', 'Escape', 'Escape', 'back'],
  ['QWERTY', 'KeyL', 'l', 'quality'],
  ['QWERTY', 'KeyX', 'x', undefined],
  ['QWERTY', 'Tab', 'Tab', undefined],
  ['Caps Lock', 'KeyD', 'D', 'right'],
  ['Caps Lock', 'KeyP', 'P', 'pause'],
  ['AZERTY', 'KeyW', 'z', 'up'],
  ['AZERTY', 'KeyA', 'q', 'left'],
  ['AZERTY', 'KeyQ', 'a', 'quit'],
  ['AZERTY', 'Semicolon', 'm', 'mute'],
  ['Dvorak', 'KeyR', 'p', 'pause'],
  ['Dvorak', 'KeyP', 'l', 'quality'],
  ['Russian', 'KeyP', 'з', 'pause'],
])('%s: %s, which types "%s", means %s', (_layout, code, key, command) => {
  expect(commandOf({ code, key }, {})).toBe(command);
});
