import { bit, DIRECTIONS, STEP_X, STEP_Y } from '../direction.ts';
import { MARKS } from '../sketch.ts';
import { checkSize, type Line, type ParsedSketch, refuse } from './source.ts';

export const isLineDrawing = (rows: readonly Line[]): boolean => /^\+([- ]{1,3}\+)+$/.test(rows[0]!.text);

/** Cells stand between corners of `+`, with `|` and `-` for the walls between them. */
export function readLineDrawing(lines: readonly Line[]): ParsedSketch {
  const top = lines[0]!.text;
  const pitch = top.indexOf('+', 1);
  const width = Math.ceil((top.length - 1) / pitch);
  checkSize(width, lines.filter(({ text }) => text[0] === '+').length - 1);

  // Rows of corners and of cells take turns. A row of cells with nothing in it is a blank line.
  const rows: Line[] = [];
  for (const line of lines.filter(({ text }) => text.trim())) {
    const hasCorners = line.text[0] === '+';
    if (hasCorners && rows.length % 2) rows.push({ ...line, text: '' });
    if (!hasCorners && rows.length % 2 === 0) refuse(line, 'a row of + corners is missing above it');
    const { length } = line.text.trimEnd();
    if (hasCorners ? length !== top.length : length > top.length)
      refuse(line, 'the row is not as wide as the first');
    for (let x = 0; x < length; x++) {
      const allowed = hasCorners ? (x % pitch ? '- ' : '+-| ') : x % pitch ? MARKS : '| ';
      if (!allowed.includes(line.text[x]!))
        refuse(line, `"${line.text[x]}" is out of place at character ${x + 1}`);
    }
    rows.push(line);
  }
  if (rows.length % 2 === 0 || rows.length < 3)
    refuse(rows.at(-1)!, 'a row of + corners is missing below it');

  const height = rows.length >> 1;
  const marks: string[] = [];
  const walls = new Uint8Array(width * height);
  for (let y = 1; y < rows.length; y += 2) {
    for (let x = 1; x < top.length; x += pitch) {
      const mark = rows[y]!.text.slice(x, x + pitch - 1).trim() || ' ';
      if (mark !== mark[0]!.repeat(mark[0] === '#' ? mark.length : 1))
        refuse(rows[y]!, `"${mark}" is two marks in one cell`);
      for (const side of DIRECTIONS) {
        const between = rows[y + STEP_Y[side]]!.text[STEP_X[side] > 0 ? x + pitch - 1 : x + STEP_X[side]];
        if (between && between !== ' ') walls[marks.length]! |= bit(side);
      }
      marks.push(mark[0]!);
    }
  }
  return { form: 'line drawing', sketch: { width, height, walls: 'lines', marks, lines: walls } };
}
