// Finds a drawing's rows among quotes, declarations, titles and indentation.
import { countMatches, type Line, type ReadLog, refuse } from './source.ts';

/** The characters that stand for a wall in one drawing or another. */
export const WALL_CHARACTERS = /[#%XW|+\u2500-\u25a0]/g;
const UNKNOWN_CHARACTERS = /[^\s#%XW|+\u2500-\u25a0.·•oO*@●PGBzsbcpr_=-]/g;
const STRING = /"[^"]*"|'[^']*'/g;
const COMMENT_LINE = /^\s*[#%]+ +[^#% ][^#%]*$/;
const UNDERLINE = /^\s*[-=_*]{3,}$/;

const isBlank = ({ text }: Line): boolean => !text.trim();
const indentOf = ({ text }: Line): number => text.search(/\S/);

/** A row with a typo still counts as a row, so that the typo is reported instead of skipped. */
function isRow(text: string): boolean {
  const unknown = countMatches(text, UNKNOWN_CHARACTERS);
  const hasWords = unknown > 1 && /\S\s/.test(text.trim()) && /\p{L}\p{Ll}/u.test(text);
  return (
    unknown === 0 ||
    (!hasWords && countMatches(text, WALL_CHARACTERS) > 0 && unknown * 2 < countMatches(text, /\S/g))
  );
}

/** A line's strings. Those of one character each are the cells of a single row. */
function stringsIn(text: string): string[] {
  const strings = (text.match(STRING) ?? []).map((string) => string.slice(1, -1));
  if (strings.length > 1 && strings.every((string) => string.length === 1))
    return text
      .split(/[\]}]/)
      .map((part) => (part.match(STRING) ?? []).map((cell) => cell[1]).join(''))
      .filter(Boolean);
  return strings.flatMap((string) => string.split(/(?:\\r)?\\n/)).filter(Boolean);
}

/** Drops what stands above and below the maze. */
function trimToMaze(
  lines: readonly Line[],
  isInMaze: (text: string) => boolean,
  { ignored }: ReadLog,
): Line[] {
  const first = lines.findIndex(
    ({ text }, at) =>
      isInMaze(text) &&
      !(COMMENT_LINE.test(text) && lines[at + 1] && lines[at + 1]!.text.length !== text.length),
  );
  const last = lines.findLastIndex(({ text }) => isInMaze(text));
  if (first < 0) throw new Error('The text has no rows of a maze.');
  lines.forEach((line, at) => (at < first || at > last) && ignored.push(line));
  return lines.slice(first, last + 1);
}

function quotedRows(lines: readonly Line[], log: ReadLog): Line[] {
  const pieces = lines.flatMap((line) => {
    const strings = stringsIn(line.text);
    if (strings.length > 0 && !/^\s*#/.test(line.text)) return strings.map((text) => ({ ...line, text }));
    const isComment = /^\s*#/.test(line.text) && (COMMENT_LINE.test(line.text) || !isRow(line.text));
    if (!isComment && countMatches(line.text, WALL_CHARACTERS) > 1 && isRow(line.text))
      refuse(line, 'the row lacks a quote');
    log.ignored.push(line);
    return [];
  });
  const isWide = pieces.some(({ text }) => text.length > 1 && isRow(text));
  return trimToMaze(pieces, (text) => isRow(text) && (text.length > 1 || !isWide), log);
}

/** Removes indentation, but keeps a leading space that is a cell. */
function unindent(rows: readonly Line[]): Line[] {
  const drawn = rows.filter((row) => !isBlank(row));
  const [top, ...rest] = drawn as [Line, ...Line[]];
  const width = top.text.trim().length;
  const marginOf = (lines: Line[]): number =>
    lines.reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  const isFramed = drawn.every(
    ({ text }) =>
      text.trim().length === width && countMatches(text.trim()[0]! + text.at(-1)!, WALL_CHARACTERS) === 2,
  );
  // A selection often begins at the first mark, and so leaves the top row's margin behind.
  const isTopCut =
    rest.length > 1 && indentOf(top) < marginOf(rest) && rest.at(-1)!.text.length === marginOf(rest) + width;
  const margin = marginOf(isTopCut ? rest : drawn);
  return rows.map((row) => ({
    ...row,
    text: isFramed || (isTopCut && row === top) ? row.text.trim() : row.text.slice(margin),
  }));
}

function bareRows(lines: readonly Line[], log: ReadLog): Line[] {
  const pieces = lines.flatMap(({ text, number }) =>
    text.split(/"""|'''|`/).map((piece) => ({ text: piece.trimEnd(), number })),
  );
  const hasDashWalls =
    pieces.some(({ text }) => text.includes('|')) && !pieces.some(({ text }) => text.includes('+'));
  const cells = pieces.map(({ text, number }) => ({
    number,
    // Cells from a spreadsheet, or a row with a comma after it.
    text: /^[^\s,;]([,;\t][^,;\t]?){2,}$/.test(text)
      ? text
          .split(/[,;\t]/)
          .map((cell) => cell || ' ')
          .join('')
          .trimEnd()
      : text.replace(/,$/, '').trimEnd(),
  }));
  return unindent(
    trimToMaze(cells, (text) => text !== '' && isRow(text) && (hasDashWalls || !UNDERLINE.test(text)), log),
  );
}

/** Unquoted rows lose their trailing spaces. A blank line among them becomes an empty row. */
export function findRows(lines: readonly Line[], log: ReadLog): { rows: Line[]; isQuoted: boolean } {
  const quoted = lines
    .flatMap(({ text }) => stringsIn(text))
    .filter(isRow)
    .join('');
  const bare = lines
    .filter(({ text }) => !/["']/.test(text) && isRow(text))
    .map(({ text }) => text.trim())
    .join('');
  const isQuoted = quoted.length > bare.length;
  return { rows: (isQuoted ? quotedRows : bareRows)(lines, log), isQuoted };
}
