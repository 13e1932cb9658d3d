import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { generateSketch } from '../../../src/maze/generator/generate.ts';
import { isGuessed } from '../../../src/maze/read-grid.ts';
import { findMazes } from '../../../src/maze/read-maze.ts';
import type { Sketch } from '../../../src/maze/sketch.ts';
import { writeSketch } from '../../../src/maze/write-maze.ts';

const rowsOf = ({ marks, width }: Sketch) => marks.join('').match(new RegExp(`.{${width}}`, 'g'))!;
const mazesIn = (text: string) => findMazes(text).map((read) => rowsOf(read().sketch));

const SAMPLES = readFileSync('test/samples/foreign-mazes.txt', 'utf8')
  .split('\n>>> ')
  .slice(1)
  .map((sample) => /(.*)\n([^]*)\n<<<\n([^]*)\n/.exec(sample)!.slice(1) as [string, string, string]);

test.each(SAMPLES)('%s: is read with no correction', (_, text, rows) => {
  expect(mazesIn(text)).toEqual([rows.split('\n')]);
});

type Cells = string[][];
const FORMS: Record<string, (cells: Cells) => string> = {
  nested: (cells) =>
    `let lives = [3, 3];\nconst map = [\n${cells.map((row) => `  [${row.join(', ')}],`).join('\n')}\n];\nstart(map);`,
  flat: (cells) => `int map[] = {${cells.flat().join()}};`,
  csv: (cells) => cells.map((row) => row.join(';')).join('\r\n'),
  decimals: (cells) => cells.map((row) => row.map((cell) => `${cell}.0`).join(' ')).join('\n'),
  digits: (cells) => cells.map((row) => row.join('')).join('\n'),
  strings: (cells) => JSON.stringify({ name: 'First', rows: cells.map((row) => row.join('')) }),
  comment: (cells) => `/*\n${cells.map((row) => ` * ${row.join('')}`).join('\n')}\n */\nmain();`,
};
const written = (sketch: Sketch, marks: string, symbols: string[]) =>
  rowsOf(sketch).map((row) => row.split('').map((mark) => symbols[marks.indexOf(mark)]!));
const digits = fc.shuffledSubarray('0123456789'.split(''), { minLength: 9 });

test('a maze is read by its shape, whichever digits stand for what', () => {
  const property = fc.property(
    fc.nat(),
    digits,
    fc.constantFrom(...Object.keys(FORMS)),
    (seed, symbols, form) => {
      const sketch = generateSketch(seed, 'large');
      const unpeopled = { ...sketch, marks: sketch.marks.map((mark) => ('PG'.includes(mark) ? ' ' : mark)) };
      const reading = findMazes(FORMS[form]!(written(unpeopled, '#.o _-', symbols)))[0]!();
      const whatPacmanMeets = (each: Sketch) => rowsOf(each).map((row) => row.replace(/_/g, ' '));
      expect(whatPacmanMeets(reading.sketch)).toEqual(whatPacmanMeets(unpeopled));
      expect(isGuessed(reading)).toBe(true);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 60 });
});

test('any grid of symbols is right once its legend is given', () => {
  const MARKS = '#.o =';
  const grids = fc.integer({ min: 6, max: 12 }).chain((width) =>
    fc.array(
      fc.array(fc.constantFrom(...MARKS.replace('.', '').split('')), {
        minLength: width,
        maxLength: width,
      }),
      { minLength: 6, maxLength: 12 },
    ),
  );
  const property = fc.property(
    grids,
    digits,
    fc.constantFrom('nested', 'digits', 'strings'),
    (grid, symbols, form) => {
      const cells = grid.map((row) => row.map((mark) => symbols[MARKS.indexOf(mark)]!));
      const given = new Map(MARKS.split('').map((mark, at) => [symbols[at]!, mark]));
      const reading = findMazes(FORMS[form]!(cells))[0]!(given);
      expect(reading.sketch.marks).toEqual(grid.flat());
      expect(isGuessed(reading)).toBe(false);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 200 });
});

describe('two mazes in one text', () => {
  const ONE = ['#######', '#o...P#', '#.#.#.#', '#G....#', '#######'];
  const OTHER = ['#######', '#P....#', '#.###.#', '#o...G#', '#######'];
  const quoted = (rows: string[]) => `[\n${rows.map((row) => `'${row}',`).join('\n')}\n]`;
  const asCsv = (rows: string[]) => rows.map((row) => row.split('').join());

  test.each([
    ['two arrays', `a = ${quoted(ONE)}\nb = ${quoted(OTHER)}`],
    ['an array of arrays', `levels = [${quoted(ONE)}, ${quoted(OTHER)}]`],
    ['a blank line', [...ONE, '', ...OTHER].join('\n')],
    ['titles', ['Level 1', ...ONE, 'Level 2', ...OTHER].join('\n')],
    ['titles in a spreadsheet', ['Level 1', ...asCsv(ONE), 'Level 2', ...asCsv(OTHER)].join('\n')],
  ])('are kept apart by %s', (_, text) => expect(mazesIn(text)).toEqual([ONE, OTHER]));
});

test('tables and sprites beside a maze are not offered', () => {
  const sketch = generateSketch(1, 'large');
  const table = Array.from({ length: 12 }, (_, row) => `[${row}, ${row * 7}, ${row * 13}, 255],`);
  const sprite = ['  ww  ', ' wwww ', 'wwkkww', 'wwwwww', 'w ww w'].map((row) => `'${row}',`);
  const text = [
    'speeds = [',
    ...table,
    ']',
    'ghost = [',
    ...sprite,
    ']',
    `maze = ${JSON.stringify(rowsOf(sketch))}`,
  ];
  expect(mazesIn(text.join('\n'))).toEqual([rowsOf(sketch)]);
});

test('a correction stands, and the other symbols are guessed to fit it', () => {
  const [read] = findMazes('1111111\n1000201\n1010101\n1200001\n1111111');
  const { sketch, legend } = read!(new Map([['2', 'G']]));
  expect(rowsOf(sketch)).toEqual(['#######', '#...G.#', '#.#.#.#', '#G....#', '#######']);
  expect(legend).toMatchObject([
    { symbol: '1', count: 22, meaning: 'wall', isGuess: true },
    { symbol: '0', count: 11, meaning: 'dot', isGuess: true },
    { symbol: '2', count: 2, meaning: 'ghost', isGuess: false },
  ]);
});

test('our own marks are no guess', () => {
  expect(isGuessed(findMazes(writeSketch(generateSketch(1, 'large')))[0]!())).toBe(false);
});

test.each([
  ['// The well', 'The well'],
  ['// 1 = wall, 0 = dot', undefined],
  ['# 0 - pac-dots', undefined],
  ['// Legend: # wall, . dot', undefined],
  ['// Level 1: Walls and dots', 'Level 1: Walls and dots'],
])('%j above a maze names it %j', (comment, name) => {
  expect(findMazes(`${comment}\n11111\n10001\n10101\n10001\n11111`)[0]!().name).toBe(name);
});
