import { stripVTControlCharacters } from 'node:util';
import jsQR from 'jsqr';
import { expect, test } from 'vitest';
import { drawQrCode } from '../../../src/cli/qr-code.ts';

const ADDRESS = 'http://192.168.100.200:7220/';
const SCALE = 4;

/** As a camera sees light text on a dark terminal. */
function scan(drawing: string) {
  const lines = drawing.split('\n');
  const [width, height] = [lines[0]!.length * SCALE, lines.length * 2 * SCALE];
  const pixels = Uint8ClampedArray.from({ length: width * height * 4 }, (_, byte) => {
    const [x, y] = [Math.floor(((byte >> 2) % width) / SCALE), Math.floor((byte >> 2) / width / SCALE)];
    return (y % 2 ? '█▄' : '█▀').includes(lines[y >> 1]![x]!) ? 255 : 0;
  });
  return jsQR(pixels, width, height, { inversionAttempts: 'dontInvert' })?.data;
}

test('the code scans, and fits a small terminal', () => {
  const drawing = drawQrCode(ADDRESS, false);
  expect(scan(drawing)).toBe(ADDRESS);
  expect(drawing.split('\n').length).toBeLessThan(20);
});

test('colour changes nothing else', () => {
  const coloured = drawQrCode(ADDRESS, true);
  expect(coloured).toContain('\x1b[');
  expect(stripVTControlCharacters(coloured)).toBe(drawQrCode(ADDRESS, false));
});
