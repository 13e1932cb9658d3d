import { describe, expect, test } from 'vitest';
import { findMazes } from '../../../src/maze/read-maze.ts';

const read = (text: string) => findMazes(text)[0]!();

const rowsIn = (text: string) => {
  const { marks, width } = read(text).sketch;
  return marks.join('').match(new RegExp(`.{${width}}`, 'g'));
};
const notesOn = (text: string) => read(text).notes.join(' ');

const DRAWING = ['#########', '#o..G...#', '#.##.##.#', ' ...P... ', '#########'];
const redrawn = (from: string, to: string[] | string) =>
  DRAWING.map((row) => row.replace(/./g, (mark) => to[from.indexOf(mark)] ?? mark));
const BYTES = [
  [35, 26, 18, 26, 22],
  [21, 0, 5, 0, 21],
  [17, 10, 0, 10, 20],
  [21, 0, 5, 0, 21],
  [21, 0, 21, 0, 21],
  [25, 26, 24, 26, 28],
];
const DRAWINGS = {
  symbols: DRAWING,
  'walls of X': redrawn('#', 'X'),
  'yummies of X': redrawn('o', 'X'),
  'block characters': redrawn('#.o', '█·*'),
  Berkeley: redrawn('#', '%'),
  "Craft's letters": redrawn('#.o G', 'X BOz'),
  'common letters': ['XXXXXXX', 'X bpo X', 'XOXrX X', '   P   ', 'XXXXXXX'],
  lines: ['+-+-+-+', ' P . o ', '+ +-+ +', '|. G .|', '+-+-+-+'],
};

const joined = (rows: string[]) => rows.join('\n');
const indented = (rows: string[], margin: string) => rows.map((row) => margin + row);
const ANY_FORM: Record<string, (rows: string[]) => string> = {
  'CRLF and a byte-order mark': (rows) => `\ufeff${rows.join('\r\n')}\r\n`,
  indentation: (rows) => joined(indented(rows, '    ')),
  tabs: (rows) => joined(indented(rows, '\t\t')),
  'indentation but for the first row': (rows) => joined(indented(rows, '    ')).trimStart(),
  'trimmed spaces': (rows) => joined(rows.map((row) => row.trimEnd())),
  'added spaces': (rows) => joined(rows.map((row) => `${row}   `)),
  'blank lines between all rows': (rows) => `\n\n${rows.join('\n\n')}\n\n`,
  'a stray blank line': (rows) => joined(rows.toSpliced(2, 0, '')),
  'an underlined title': (rows) => joined(['Level 1', '=======', '', ...rows]),
  'a # comment': (rows) => joined(["# Bob's maze, no. 2", ...rows]),
  'a short # comment': (rows) => joined(['# Go', ...rows]),
  'a % comment': (rows) => joined(['% A maze', ...rows]),
  'a block comment': (rows) => joined(['/* X is', ' * #1 */', ...rows]),
  'a key below': (rows) => joined([...rows, '', '# = wall']),
  'a code fence': (rows) => joined(['```text', ...rows, '```']),
};
const DRAWN_ONLY: typeof ANY_FORM = {
  Java: (rows) => joined(['private String[] map = {', ...rows.map((row) => `\t"${row}", // row`), '};']),
  Python: (rows) =>
    joined(['WALL = "#"', 'MAZE = [', '  # the top', ...rows.map((row) => `  '${row}',`), ']']),
  JSON: (rows) => JSON.stringify({ name: 'Level 1', rows }),
  'one string': (rows) => `const maze = ${JSON.stringify(joined(rows))};`,
  'arrays of characters': (rows) => joined(rows.map((row) => `{'${row.split('').join("', '")}'},`)),
  'triple quotes': (rows) => `maze = """${joined(rows)}"""`,
  'a template': (rows) => joined(['const maze = `', ...rows, '`;']),
  'a space after each cell': (rows) =>
    joined(rows.map((row) => (rows[0]!.startsWith('+') ? row : row.split('').join(' ')))),
  'a comma after each row': (rows) => rows.join(',\n'),
};

describe.each(Object.entries(DRAWINGS))('a drawing in %s', (_, rows) => {
  test.each(Object.entries({ ...ANY_FORM, ...DRAWN_ONLY }))('is the same with %s', (_name, dress) => {
    expect(read(dress(rows)).sketch).toEqual(read(joined(rows)).sketch);
  });
});

describe('marks', () => {
  test.each(['symbols', 'walls of X', 'yummies of X', 'block characters', 'Berkeley'] as const)(
    '%s become ours',
    (name) => {
      expect(rowsIn(joined(DRAWINGS[name]))).toEqual(DRAWING);
    },
  );

  test('in a letter grid o is a ghost and a space is a dot', () => {
    expect(rowsIn(joined(DRAWINGS['common letters']))).toEqual([
      '#######',
      '#.GGG.#',
      '# #G#.#',
      '...P...',
      '#######',
    ]);
  });

  test('a row too long adds no dots to a letter grid', () => {
    const text = 'XXXX\nXP X\nX  X X\nXXXX';
    expect(rowsIn(text)).toEqual(['######', '#P.###', '#..#.#', '######']);
    expect(notesOn(text)).toContain('Line 3 has 6 cells and most have 4');
  });

  test.each([
    ['numbered agents', '%%%%%\n%P.2%\n%%%%%'],
    ['dashes and bars', '-----\n|P.G|\n-----'],
    ['spaced cells', '# # # # #\n# P . G #\n# # # # #'],
    ['a spreadsheet', '#\t#\t#\t#\t#\n#\tP\t.\tG\t#\n#\t#\t#\t#\t#'],
  ])('%s are read', (_, text) => expect(rowsIn(text)).toEqual(['#####', '#P.G#', '#####']));

  test('a line drawing may have wide cells', () => {
    expect(read('+---+---+\n| P | . |\n+---+---+').sketch).toEqual(read('+-+-+\n|P|.|\n+-+-+').sketch);
  });

  test('what is assumed or ignored is said, and a title is the name', () => {
    const { name, notes } = read(joined(['# The well', ...DRAWINGS['yummies of X']]));
    expect(name).toBe('The well');
    expect(notes).toEqual([
      'Line 5 has 8 cells and most have 9. Short rows are filled out.',
      'The maze begins on line 2. Other text is left out.',
    ]);
  });
});

describe('a byte array', () => {
  const rows = BYTES.map((row) => `${row.join(', ')},`);
  const all = BYTES.flat();
  const wrapped = (length: number) =>
    all.map((byte, at) => `${byte},${(at + 1) % length ? '' : '\n'}`).join('');
  const { sketch } = read(joined(rows));

  test('has rock where no dot leads to a 0, and a crossing where one does', () => {
    expect(rowsIn(joined(rows))).toEqual(['o....', '.# #.', '.   .', '.# #.', '.#.#.', '.....']);
  });

  test('says that a line among its rows is left out', () => {
    expect(notesOn(joined(rows.toSpliced(2, 0, 'and so on')))).toContain('Line 3 is among the rows');
  });

  test('has a wall on both sides where it marks one', () => {
    expect([...read('23, 18, 22\n25, 24, 28').sketch.lines]).toEqual([7, 3, 6, 9, 8, 12]);
  });

  test.each([
    ...Object.entries(ANY_FORM).map(([name, dress]) => [name, dress(rows)]),
    ['a size in its declaration', `short[] level1 = new short[30] {\n${joined(rows)}\n};`],
    ['two sizes', `int map[6][5] = { ${all.join()} };`],
    ['its brace on the next line', `int map[6][5] =\n{\n${joined(rows)}\n};`],
    ['nested rows', JSON.stringify(BYTES)],
    [
      'nested rows on lines',
      `grid = np.array([\n${joined(rows.map((row) => `[${row}], # row 1`))}\n], dtype=np.uint8)`,
    ],
    ['hex', joined(BYTES.map((row) => row.map((byte) => `0x${byte.toString(16)}`).join(' ')))],
    ['leading zeros', joined(rows).replace(/\b\d\b/g, '0$&')],
    [
      'other code',
      `int N = 5;\nint[] speeds = {1, 2, 3};\nshort data[] = {\n${joined(rows)}\n};\nint lives = 3;`,
    ],
    ['one line', all.join(' ')],
    ['uneven lines', wrapped(7)],
    ['even lines that are not rows', wrapped(10)],
  ])('is the same with %s', (_, text) => expect(read(text).sketch).toEqual(sketch));

  test.each([
    [joined(rows.with(2, '17, 10, 0, 20,')), 'Line 3: the row has 4 numbers and most have 5.'],
    [joined(rows.with(0, '35, 2b, 18, 26, 22,')), 'Line 1: "2b" is not a whole number from 0 to 255.'],
    [joined(rows.with(5, '25, -26, 24, 26, 28')), 'Line 6: "-26" is not a whole number from 0 to 255.'],
    [joined(rows.with(1, '21, 0, 500, 0, 21,')), 'Line 2: "500" is not a whole number from 0 to 255.'],
    [`new short[225] {${all.join()}}`, 'declared with 225 cells but has 30'],
    [Array(37).fill(16).join(), 'unclear how 37 cells make rows'],
  ])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));
});

test.each([
  ['// Nothing.\n', 'no rows of a maze'],
  ['Dear Ann,\nhello.', 'no rows of a maze'],
  ['name,age,city\nann,3,rome\nbob,4,oslo\ncat,5,rome', 'no rows of a maze'],
  ['<data encoding="base64">AQAAAA==</data>', 'set its Tile Layer Format to CSV'],
  ['+-+-+\n|P..|\n+-+-+', 'Line 2: "." is out of place'],
  ['+-+\n|P|.|\n+-+', 'Line 2: the row is not as wide'],
  ['+-+\n|P|', 'Line 2: a row of + corners is missing'],
  ['#\0P\0', 'not plain text'],
])('%j is refused', (text, message) => expect(() => read(text)).toThrow(message));

test('the limits are met exactly, and refused one past', () => {
  const field = (width: number, height: number, mark = '.') => joined(Array(height).fill(mark.repeat(width)));
  expect(read(field(128, 128)).sketch.marks).toHaveLength(128 * 128);
  expect(read(field(100, 5, 'G')).sketch.marks).toHaveLength(500);
  expect(() => read(field(129, 2))).toThrow('129x2 cells. The most is 128x128');
  expect(() => read(field(2, 129))).toThrow('2x129 cells');
  expect(() => read(`${field(100, 5, 'G')}\nG${'.'.repeat(99)}`)).toThrow('501 ghosts');
  expect(() => read('#P.#'.padEnd(256 * 1024 + 1))).toThrow('256 KB');
});
