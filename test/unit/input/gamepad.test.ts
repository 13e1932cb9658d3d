import { expect, test } from 'vitest';
import { GamepadReader } from '../../../src/input/gamepad.ts';
import { DIRECTION_NAMES } from '../../../src/maze/direction.ts';

/** What is heard from these readings, made 100 ms apart. */
function hear(...readings: { down?: number[]; axes?: number[] }[]) {
  const heard: string[] = [];
  const reader = new GamepadReader({
    point: (direction, isRepeat) => heard.push(DIRECTION_NAMES[direction] + (isRepeat ? ' again' : '')),
    press: (button) => heard.push(button),
  });
  readings.forEach(({ down = [], axes = [] }, at) => {
    const buttons = Array.from({ length: 16 }, (_, index) => ({ pressed: down.includes(index) }));
    reader.read({ buttons: buttons as GamepadButton[], axes }, at * 100);
  });
  return heard;
}

test('a button is heard once each time it goes down', () => {
  expect(hear({ down: [0] }, { down: [0, 9] }, {}, { down: [0, 1] })).toEqual(['a', 'start', 'a', 'b']);
});

test('a thumb that rolls round the d-pad is heard on each new key', () => {
  expect(hear({ down: [12] }, { down: [12, 15] }, { down: [15, 13] }, { down: [14] })).toEqual([
    'up',
    'right',
    'down',
    'left',
  ]);
});

test('a stick that drifts, trembles or wavers on a diagonal is one push', () => {
  const path = [
    [0.2, 0.2],
    [0.55, 0],
    [0.45, 0],
    [0.6, 0.65],
    [0.1, 0.9],
    [0, 0],
    [0, 0.9],
  ];
  expect(hear(...path.map((axes) => ({ axes })))).toEqual(['right', 'down', 'down']);
});

test('a held direction repeats after a wait, until it is let go', () => {
  const held = Array.from({ length: 5 }, () => ({ down: [13] }));
  expect(hear(...held, {}, {}, {})).toEqual(['down', 'down again']);
});
