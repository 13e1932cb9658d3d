import { readBlockDrawing } from './forms/block-drawing.ts';
import { isByteArray, readByteArray } from './forms/byte-array.ts';
import { isLineDrawing, readLineDrawing } from './forms/line-drawing.ts';
import { findRows } from './forms/rows.ts';
import type { Line, ParsedSketch, ReadLog } from './forms/source.ts';
import { describeCell, type Maze } from './maze.ts';
import { buildMaze } from './build-maze.ts';
import { isGhostMark, LIMITS } from './sketch.ts';

export interface ParsedMaze extends ParsedSketch {
  /** From a title or comment above the maze. */
  readonly name?: string;
  /** What was assumed or ignored, in sentences for the user. `buildMaze` has more. */
  readonly notes: string[];
}

const COMMENT = /\/\/.*|\/\*[^]*?(?:\*\/|$)/g;
/** Stands in for a comment, so that a line of comment is not taken for a blank line. */
const GAP = '\0';

/** For a file, call this with its size before reading it. */
export function checkLength(bytes: number): void {
  if (bytes > LIMITS.bytes)
    throw new Error(`The text is longer than ${LIMITS.bytes / 1024} KB, the most for a maze.`);
}

/** The lines that are neither comment nor code fence. */
function linesOf(text: string): Line[] {
  return text
    .replace(COMMENT, (comment) => comment.replace(/.+/g, GAP))
    .split('\n')
    .flatMap((line, at) => {
      const code = line.replaceAll(GAP, '');
      const isSkipped = (code !== line && !code.trim()) || /^\s*(```|~~~)/.test(code);
      return isSkipped ? [] : { text: code, number: at + 1 };
    });
}

function readForm(lines: readonly Line[], log: ReadLog): ParsedSketch {
  if (isByteArray(lines)) return readByteArray(lines, log);
  const { rows, isQuoted } = findRows(lines, log);
  return isLineDrawing(rows) ? readLineDrawing(rows) : readBlockDrawing(rows, isQuoted, log);
}

function nameIn(text: string, firstIgnored: Line | undefined): string | undefined {
  const top = text.trimStart().split('\n', 1)[0]!;
  if (top.startsWith('//')) return top.slice(2).trim();
  const isTitle = firstIgnored?.text.trim() === top.trim() && !/[=[{"]/.test(top);
  return isTitle ? top.replace(/^[#%\s]+/, '').trim() : undefined;
}

/** Reads any of the forms in docs/mazes.md. Throws an Error whose message is fit to show the user. */
export function readSketch(source: string): ParsedMaze {
  checkLength(source.length);
  if (source.includes('\0')) throw new Error('This is not plain text. Save the maze as UTF-8.');
  const text = source
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/[“”]/g, '"');
  const log: ReadLog = { notes: [], ignored: [] };
  const { sketch, form } = readForm(linesOf(text), log);

  const { marks } = sketch;
  const secondStart = marks.indexOf('P', marks.indexOf('P') + 1);
  if (secondStart >= 0) throw new Error(`The maze has a second P at ${describeCell(sketch, secondStart)}.`);
  const ghosts = marks.filter(isGhostMark).length;
  if (ghosts > LIMITS.ghosts) throw new Error(`The maze has ${ghosts} ghosts. The most is ${LIMITS.ghosts}.`);

  const ignored = log.ignored
    .filter((line) => /[^\s,;[\]{}()]/.test(line.text))
    .sort((one, other) => one.number - other.number);
  const numbers = [...new Set(ignored.map(({ number }) => number))];
  if (numbers.length > 0)
    log.notes.push(
      `Text outside the maze is ignored: line ${numbers.slice(0, 8).join(', ')}${numbers.length > 8 ? ' and more' : ''}.`,
    );
  const name = nameIn(text, ignored[0]);
  return { sketch, form, notes: [...new Set(log.notes)], ...(name && { name }) };
}

/** The bytes that the engine plays on, with a missing start or missing ghosts filled in. */
export const readMaze = (text: string): Maze => buildMaze(readSketch(text).sketch).maze;
