import { expect, test } from 'vitest';
import { readSprites } from '../../../src/build/read-sprites.ts';

const PALETTE = 'palette\nr #ff0000\nb #0000ff\n';

test('frames drawn side by side are read one by one', () => {
  expect(readSprites(`${PALETTE}sprite blip\nr.b ..r\n.r. bbb`)).toEqual({
    palette: { r: '#ff0000', b: '#0000ff' },
    sprites: { blip: { width: 3, frames: ['r.b.r.', '..rbbb'] } },
  });
});

test('a derived sprite keeps its source and its edits in order', () => {
  const { sprites } = readSprites(`${PALETTE}sprite blip\nrb\nsprite blop = blip mirror flip turn r>b b>.`);
  expect(sprites.blop).toEqual({ from: 'blip', edits: ['mirror', 'flip', 'turn', 'r>b', 'b>.'] });
});

test('comments, blank lines, indentation and Windows line endings change nothing', () => {
  const loose = '# Art.\r\npalette\r\n  r #ff0000\r\n  b #0000ff\r\n\r\nsprite blip\r\n  # Top.\r\n  rb\r\n';
  expect(readSprites(loose)).toEqual(readSprites(`${PALETTE}sprite blip\nrb`));
});

test.each([
  ['sprite blip', 'Sprite blip has no rows.'],
  ['sprite blip\nrr rr\nrr r', 'Row 2 of sprite blip is not 2 frames of 2 pixels.'],
  ['sprite blip\nrr rr\nrr', 'Row 2 of sprite blip is not 2 frames of 2 pixels.'],
  ['sprite blip\nrx', 'Sprite blip uses "x", which is not in the palette.'],
  ['sprite blop = blip flip\nsprite blip\nr', 'Sprite blop needs blip to be drawn above it.'],
  ['sprite blip\nr\nsprite blop = blip spin', 'Sprite blop has an unknown edit or colour: spin.'],
  ['sprite blip\nr\nsprite blop = blip r>x', 'Sprite blop has an unknown edit or colour: r>x.'],
])('%j is refused', (text, message) => {
  expect(() => readSprites(PALETTE + text)).toThrow(message);
});

test('a file must begin with a heading', () => {
  expect(() => readSprites('rb')).toThrow('Expected "palette" or "sprite NAME", not "rb".');
});
