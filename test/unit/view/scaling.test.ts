import { expect, test } from 'vitest';
import { chooseScaling } from '../../../src/view/scaling.ts';

test.each([
  ['a dense phone repeats pixels', { width: 390, pixelRatio: 3 }, 1, false],
  ['a whole scale repeats pixels', { width: 480 }, 1, false],
  ['a small fractional scale is enlarged, then smoothed', { width: 390 }, 2, true],
  ['enlarging has a limit', { width: 1300 }, 4, true],
  ['a fast dense display gets half-pixel steps', { width: 390, pixelRatio: 3, isFast: true }, 2, false],
  ['a fast coarse display does not', { width: 720, isFast: true }, 1, false],
  ['low quality never enlarges', { width: 390, pixelRatio: 3, isFast: true, lowQuality: true }, 1, false],
  ['low quality still smooths the most uneven scales', { width: 390, lowQuality: true }, 1, true],
  ['a canvas that is not laid out yet still has pixels', { width: 0 }, 1, false],
])('%s', (_name, display, prescale, isSmoothed) => {
  const scaling = chooseScaling(240, { pixelRatio: 1, isFast: false, lowQuality: false, ...display });
  expect(scaling).toEqual({ prescale, isSmoothed });
});

test('a scrolling view gets half-pixel steps', () => {
  const phone = { width: 390, pixelRatio: 3, isFast: false, lowQuality: false };
  expect(chooseScaling(176, phone, true)).toEqual({ prescale: 2, isSmoothed: false });
});
