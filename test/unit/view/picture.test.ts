import { expect, test } from 'vitest';
import { eachPixel, findPicture } from '../../../src/view/picture.ts';

const palette = { a: '#aa0000', b: '#00bb00' };
const source = { width: 3, frames: ['abc' + 'def', 'a..' + '...'] };

test.each([
  ['mirror', ['cba/fed', '..a/...']],
  ['flip', ['def/abc', '.../a..']],
  ['turn', ['da/eb/fc', '.a/../..']],
  ['a>b', ['bbc/def', 'b../...']],
  ['turn mirror', ['ad/be/cf', 'a./../..']],
  ['turn turn turn turn', ['abc/def', 'a../...']],
])('"%s" edits every frame', (edits, expected) => {
  const sprites = { source, edited: { from: 'source', edits: edits.split(' ') } };
  const { width, height, frames } = findPicture([{ palette, sprites }], 'edited');
  expect(frames.map((frame) => frame.match(new RegExp(`.{${width}}`, 'g'))!.join('/'))).toEqual(expected);
  expect(width * height).toBe(6);
});

test('a later sheet overrides a sprite, but not what an earlier one derives from it', () => {
  const sheets = [
    { palette, sprites: { source, copy: { from: 'source', edits: [] } } },
    { palette, sprites: { source: { width: 1, frames: ['b'] } } },
  ];
  expect(findPicture(sheets, 'source').frames).toEqual(['b']);
  expect(findPicture(sheets, 'copy').frames).toEqual(source.frames);
});

test('a missing sprite is named', () => {
  expect(() => findPicture([{ palette, sprites: {} }], 'cherry')).toThrow('No sprite is named cherry.');
});

test('pixels are visited with frames one under another, and clear ones left out', () => {
  const visited: unknown[] = [];
  eachPixel({ width: 2, height: 1, frames: ['a.', '.b'], palette }, (...pixel) => visited.push(pixel));
  expect(visited).toEqual([
    [0, 0, palette.a],
    [1, 1, palette.b],
  ]);
});
