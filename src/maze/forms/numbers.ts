// Finds an array's numbers in source code, and how many of them make a row.
import { DOWN, has, LEFT, RIGHT, UP } from '../direction.ts';
import { FOOD } from '../maze.ts';
import { LIMITS } from '../sketch.ts';
import { commonestOf, type Line, type ReadLog, refuse } from './source.ts';

/** Numbers that may be one row: those on one line, or in one pair of brackets. */
interface Group {
  readonly line: Line;
  length: number;
}

export interface NumberList {
  readonly values: number[];
  readonly byLine: Group[];
  readonly byBracket: Group[];
  /** The sizes in its declaration: `[225]`, or `[15][15]`. */
  readonly declared: number[];
}

const NUMBER = /\b(?:0x[\da-f]+|0b[01]+|\d+)\b/gi;
const TOKEN = /\w+|[[\]{}()]/g;
const DIMENSIONS = /\b[a-z_]\w* ?(?:\[[\w *]*\] ?)+/gi;
/** Two numbers with only a separator between them. */
export const NUMBER_PAIR = /[\da-f][,;\s]\s{0,8}(?=\d)/gi;

const isData = (text: string): boolean => !/[^\s,;[\]{}()]/.test(text.replace(NUMBER, ''));

/** The longest list in the text. Each declaration begins another. */
export function findNumbers(lines: readonly Line[], { notes, ignored }: ReadLog): NumberList {
  const lists: NumberList[] = [];
  let list: NumberList | undefined;
  let sizes: number[] = [];
  let bracket: Group | undefined;
  let interruption: Line | undefined;
  for (const line of lines) {
    let text = line.text.replace(/[#%].*|\((byte|short|char|int)\)/g, '');
    if (!text.trim()) ignored.push(line);
    text = text.replace(DIMENSIONS, (declaration) => {
      const given = declaration.match(/\[\d+\]/g);
      if (given) sizes = given.map((size) => Number(size.slice(1, -1)));
      return 'array ';
    });
    if (!isData(text)) {
      const opening = text.search(/[[{(]\s*(\d|$)/);
      const isDeclaration = opening >= 0 && /[=:]|\w$|array/.test(text.slice(0, opening));
      if (isDeclaration) list = interruption = undefined;
      // What follows the closing bracket, such as `as const`, is no part of it.
      const data = (isDeclaration ? text.slice(opening) : text).replace(/([\]})])[,; ]*["a-z].*/i, '$1');
      if (!isData(data)) {
        if (/\d\s?[,;\t]\s*\S+\s?[,;\t]/.test(data.slice(0, 999)))
          refuse(
            line,
            `"${data
              .split(/[\s,;[\]{}()]/)
              .find((word) => !isData(word))!
              .slice(0, 20)}" is not a whole number`,
          );
        ignored.push(line);
        if (list) interruption = line;
        continue;
      }
      text = data;
    }
    let row: Group | undefined;
    for (const token of text.match(TOKEN) ?? []) {
      if (!/\d/.test(token)) {
        bracket = '[{('.includes(token) ? { line, length: 0 } : undefined;
        continue;
      }
      if (interruption) refuse(interruption, 'there is text among the numbers');
      if (Number(token) > 255) refuse(line, `${token.slice(0, 20)} is too large for a byte`);
      if (/^0+[1-7][0-7]/.test(token)) notes.push('Numbers with a leading zero are read as decimal.');
      if (!list) {
        lists.push((list = { values: [], byLine: [], byBracket: [], declared: sizes }));
        sizes = [];
      }
      list.values.push(Number(token));
      if (!row) list.byLine.push((row = { line, length: 0 }));
      row.length++;
      if (bracket && bracket.length++ === 0) list.byBracket.push(bracket);
    }
  }
  const [longest, next] = lists.sort((one, other) => other.values.length - one.values.length);
  if (!longest) throw new Error('The text has no rows of a maze.');
  if (next && next.values.length * 4 > longest.values.length)
    refuse(next.byLine[0]!.line, 'there is a second array. Give one maze at a time');
  for (const other of lists.slice(1)) ignored.push(other.byLine[0]!.line);
  return longest;
}

/** How badly the walls fit together in rows of this width. A leak through the outer wall counts the most. */
function countWallFaults(values: readonly number[], width: number): number {
  let faults = 0;
  values.forEach((byte, cell) => {
    if (!(byte & FOOD)) return;
    const [above, below] = [values[cell - width], values[cell + width]];
    if (cell % width === 0 && !has(byte, LEFT)) faults += 4;
    if ((cell + 1) % width === 0 && !has(byte, RIGHT)) faults += 4;
    if (!has(byte, UP)) faults += above === undefined ? 4 : Number(!above || has(above, DOWN));
    if (!has(byte, DOWN)) faults += below === undefined ? 4 : Number(!below || has(below, UP));
  });
  return faults;
}

function commonLength(groups: readonly Group[]): number {
  const usual = commonestOf(groups.map(({ length }) => length));
  const odd = groups.find(({ length }) => length !== usual);
  return odd ? refuse(odd.line, `the row has ${odd.length} numbers and most have ${usual}`) : usual;
}

/**
 * The width is taken from brackets or a declaration, else from line breaks if the walls fit them.
 * Failing both, it is the one width that the walls clearly fit best.
 */
export function widthOf({ values, byLine, byBracket, declared }: NumberList, { notes }: ReadLog): number {
  const count = values.length;
  const declaredCount = declared.reduce((product, size) => product * size, 1);
  if (declared.length > 0 && declaredCount !== count)
    throw new Error(`The array is declared with ${declaredCount} numbers but has ${count}.`);
  if (byBracket.length > 1) return commonLength(byBracket);
  if (declared.length === 2) return declared[1]!;
  if (count > LIMITS.side ** 2)
    throw new Error(`The maze has ${count} cells. The most is ${LIMITS.side}x${LIMITS.side}.`);

  const fits: { width: number; faults: number }[] = [];
  for (let width = 2; width <= count / 2; width++)
    if (count % width === 0) fits.push({ width, faults: countWallFaults(values, width) });
  const [best, second] = fits.sort((one, other) => one.faults - other.faults);
  const usual = commonestOf(byLine.map(({ length }) => length));
  const oddLines = byLine.filter(({ length }) => length !== usual).length;
  if (byLine.length > 1 && oddLines === 0 && countWallFaults(values, usual) <= 2 * (best?.faults ?? Infinity))
    return usual;
  if (best && best.faults * 2 < (second?.faults ?? count / 2) && best.faults < count / 2) {
    notes.push(`The lines are not rows. The walls fit rows of ${best.width}.`);
    return best.width;
  }
  if (oddLines > 0 && oddLines * 2 < byLine.length) commonLength(byLine);
  throw new Error(`It is unclear how ${count} numbers make rows. Put each row in brackets.`);
}
