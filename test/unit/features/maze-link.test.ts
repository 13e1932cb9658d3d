import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { packMaze, unpackMaze } from '../../../src/features/mazes/maze-link.ts';
import { findLink } from '../../../src/features/mazes/pasted-link.ts';

const linkOf = (bytes: Buffer) => `#maze=1.${bytes.toString('base64url')}`;

test('any text comes back from a link that needs no escaping', () =>
  fc.assert(
    fc.asyncProperty(fc.string({ unit: 'grapheme', maxLength: 900, size: 'max' }), async (text) => {
      const link = await packMaze(`#${text}`);
      expect(link).toMatch(/^#maze=1\.[\w-]+$/);
      expect(await unpackMaze(link)).toBe(`#${text}`);
    }),
    { seed: 1, numRuns: 30 },
  ));

test('a link that is cut short or has a wrong character is damaged', async () => {
  const link = await packMaze('#####\n#P.o#\n#####\n');
  for (let at = '#maze='.length; at < link.length - 1; at++) {
    await expect(unpackMaze(link.slice(0, at))).rejects.toThrow('damaged');
    const wrong = link.slice(0, at) + (link[at] === 'z' ? 'A' : 'z') + link.slice(at + 1);
    await expect(unpackMaze(wrong), wrong).rejects.toThrow('damaged');
  }
});

test('256 KB unpack, and more is refused before the damage at its end is reached', async () => {
  expect(await unpackMaze(linkOf(deflateSync(Buffer.alloc(256 * 1024, '.'))))).toHaveLength(256 * 1024);
  const huge = deflateSync(Buffer.alloc(20e6, '.')).subarray(0, -10);
  await expect(unpackMaze(linkOf(huge))).rejects.toThrow('too large');
});

test('a later version asks for an update', () =>
  expect(unpackMaze('#maze=2.abc')).rejects.toThrow('newer version'));

test.each([
  ['https://example.com/pac/#maze=1.eJw-_A', '#maze=1.eJw-_A'],
  ['Try my Pocket Pac maze: Ring\r\n\r\n(https://example.com/?game=craft#maze=1.eJw).\n', '#maze=1.eJw'],
  ['Can you beat my 300? https://example.com/?game=craft&seed=9&beat=300.', { seed: 9, beat: 300 }],
  ['example.com/?utm_source=chat&game=daily', { game: { id: 'daily' }, beat: undefined }],
])('finds the link in %j', (text, link) => {
  expect({ link: findLink(text) }).toMatchObject({ link });
});

test.each([
  'https://example.com/?game=chess',
  '// https://example.com/?game=craft\n#####\n#P.G#\n#...#\n#####',
])('finds no link in %j', (text) => expect(findLink(text)).toBeUndefined());
