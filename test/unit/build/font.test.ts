import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import opentype from 'opentype.js';
import { afterEach, describe, expect, it, vi } from 'vitest';
import wawoff2 from 'wawoff2';
import { compileFont, iconRules, readDrawings, readGlyphs, traceOutlines } from '../../../src/build/font.ts';

const letters = readFileSync('assets/font/letters.txt', 'utf8');
const icons = readFileSync('assets/font/icons.txt', 'utf8');
const glyphs = readGlyphs(letters, icons);
const woff2 = await compileFont(glyphs);
const font = opentype.parse(Uint8Array.from(await wawoff2.decompress(woff2)).buffer);

afterEach(() => vi.useRealTimers());

describe('the Pocket font', () => {
  it('has printable ASCII and the typographic marks', () => {
    const ascii = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
    expect([...ascii, '×', '·', '’', '…'].filter((character) => !font.charToGlyphIndex(character))).toEqual(
      [],
    );
  });

  it('has a rule for every icon that the app names', () => {
    const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) =>
      /\.tsx?$/.test(file),
    );
    const text = ['index.html', ...sources.map((file) => `src/${file}`)]
      .map((file) => readFileSync(file, 'utf8'))
      .join();
    const named = [...text.matchAll(/(?:icon="|icon: '|<Icon name=")([\w-]+)/g)].map(([, name]) => name);
    expect(named).toContain('pause');
    expect(named.filter((name) => !iconRules(glyphs).includes(`[data-icon=${name}]`))).toEqual([]);
  });

  it('gives all the digits one width, so that a score does not jitter', () => {
    expect(new Set(font.stringToGlyphs('0123456789').map((glyph) => glyph.advanceWidth)).size).toBe(1);
  });

  it.each(['H', glyphs.find(({ name }) => name === 'plus-box')!.character])(
    'centres %s in the line',
    (character) => {
      const { y1, y2 } = font.charToGlyph(character).getBoundingBox();
      expect(font.ascender - y2).toBe(y1 - font.descender);
    },
  );

  it('compiles to the same bytes on another day', async () => {
    vi.setSystemTime(0);
    expect(await compileFont(glyphs)).toEqual(woff2);
  });
});

describe('drawings', () => {
  it('are refused when they are ragged or missing', () => {
    expect(() => readDrawings('A B\n## #\n#. ##')).toThrow('"B" must be a rectangle');
    expect(() => readDrawings('A B\n##')).toThrow('one drawing under each name');
    expect(() => readGlyphs('AB\n#', icons)).toThrow('one character');
  });

  it('merge their pixels into one outline', () => {
    expect(traceOutlines(['###', '###']).map((outline) => outline.length)).toEqual([4]);
  });

  it('have outlines that enclose the ink and nothing else', () => {
    const drawings = fc.array(fc.stringMatching(/^[#.]{6}$/), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(drawings, (rows) => {
        const edges = traceOutlines(rows).flatMap((loop) =>
          loop.map((to, at) => [loop.at(at - 1)!, to] as const),
        );
        const winding = (x: number, y: number) =>
          edges.reduce((sum, [from, to]) => sum + (from[0] <= x ? +(to[1] > y) - +(from[1] > y) : 0), 0);
        expect(rows.map((row, y) => row.replace(/./g, (_, x) => '.#'.charAt(winding(x, y))))).toEqual(rows);
      }),
      { seed: 1 },
    );
  });
});
