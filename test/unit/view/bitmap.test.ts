import { expect, test } from 'vitest';
import { Bitmap, pixelOf } from '../../../src/view/bitmap.ts';
import '../support/image-data.ts';

const COLOURS = { r: '#ff0000', b: '#0000ff' };
const [RED, BLUE] = [pixelOf(COLOURS.r), pixelOf(COLOURS.b)];
/** Two frames of 2x2. */
const SPRITE = { width: 2, height: 2, pixels: Int32Array.of(RED, RED, RED, RED, BLUE, 0, 0, RED) };

function rowsOf({ pixels, width }: Bitmap) {
  const marks = Array.from(pixels, (pixel) => (pixel === RED ? 'r' : pixel === BLUE ? 'b' : '.'));
  return marks.join('').match(new RegExp(`.{${width}}`, 'g'));
}

test.each([
  ['#123', [0x11, 0x22, 0x33, 255]],
  ['#1234', [0x11, 0x22, 0x33, 0x44]],
  ['#12ABef', [0x12, 0xab, 0xef, 255]],
  ['#12abef80', [0x12, 0xab, 0xef, 0x80]],
])('%s is the bytes %j', (colour, bytes) => {
  expect([...new Uint8Array(Int32Array.of(pixelOf(colour)).buffer)]).toEqual(bytes);
});

test('a fill is cut off at the edges, and does not run on into the next row', () => {
  const bitmap = new Bitmap(10, 20, 4, 3);
  bitmap.fill(COLOURS.r, 8, 18, 3, 4);
  bitmap.fill(COLOURS.b, 13, 21, 5, 5);
  bitmap.fill(COLOURS.b, 0, 20, 5, 5);
  expect(rowsOf(bitmap)).toEqual(['r...', 'r..b', '...b']);
});

test('a fill that is partly clear is mixed with what is under it', () => {
  const bitmap = new Bitmap(0, 0, 1, 1);
  bitmap.fill('#00c8ff', 0, 0, 1, 1);
  bitmap.fill('#f0000040', 0, 0, 1, 1);
  expect([...bitmap.image.data]).toEqual([60, 150, 191, 255]);
});

test('a stamp takes one frame, leaves what is under its clear pixels, and is cut off at the edges', () => {
  const bitmap = new Bitmap(-2, -2, 4, 3);
  bitmap.stamp(SPRITE, 0, -3, -3);
  bitmap.stamp(SPRITE, 0, 1, -1);
  bitmap.stamp(SPRITE, 1, 0, -1);
  expect(rowsOf(bitmap)).toEqual(['r...', '..br', '...r']);
});

test('a stamp is enlarged by whole pixels', () => {
  const bitmap = new Bitmap(0, 0, 3, 4);
  bitmap.stamp(SPRITE, 1, -1, 0, 2);
  expect(rowsOf(bitmap)).toEqual(['b..', 'b..', '.rr', '.rr']);
});
