import { bit, DIRECTIONS, STEP_X, STEP_Y } from '../direction.ts';
import { checkSize, refuse, type Row, type SymbolGrid } from '../grids/grid.ts';

/** A block maze with walls of bars has the same top row, but no second row of corners. */
export const isLineDrawing = (rows: readonly Row[]): boolean =>
  /^\+([- ]{1,3}\+)+ *$/.test(rows[0]!.symbols.join(''));

/** Cells stand between corners of `+`, with `|` and `-` for the walls between them. */
export function readLineDrawing(drawn: readonly Row[]): SymbolGrid {
  const lines = drawn
    .map(({ symbols, line }) => ({ text: symbols.join('').trimEnd(), line }))
    .filter(({ text }) => text);
  const top = lines[0]!.text;
  const pitch = top.indexOf('+', 1);
  const width = Math.ceil((top.length - 1) / pitch);
  checkSize(width, lines.filter(({ text }) => text[0] === '+').length - 1);

  // Rows of corners and of cells take turns. A row of cells with nothing in it is a blank line.
  const rows: typeof lines = [];
  for (const line of lines) {
    const hasCorners = line.text[0] === '+';
    if (hasCorners && rows.length % 2) rows.push({ ...line, text: '' });
    if (!hasCorners && rows.length % 2 === 0) refuse(line, 'a row of + corners is missing above it');
    const { length } = line.text;
    if (hasCorners ? length !== top.length : length > top.length)
      refuse(line, 'the row is not as wide as the first');
    for (let x = 0; x < length; x++) {
      const allowed = hasCorners ? (x % pitch ? /[- ]/ : /[+| -]/) : x % pitch ? /[^|+]/ : /[| ]/;
      if (!allowed.test(line.text[x]!))
        refuse(line, `"${line.text[x]}" is out of place at character ${x + 1}`);
    }
    rows.push(line);
  }
  if (rows.length % 2 === 0 || rows.length < 3)
    refuse(rows.at(-1)!, 'a row of + corners is missing below it');

  const height = rows.length >> 1;
  const symbols: string[] = [];
  const walls = new Uint8Array(width * height);
  for (let y = 1; y < rows.length; y += 2) {
    for (let x = 1; x < top.length; x += pitch) {
      const symbol = rows[y]!.text.slice(x, x + pitch - 1).trim() || ' ';
      if (symbol !== symbol[0]!.repeat(symbol[0] === '#' ? symbol.length : 1))
        refuse(rows[y]!, `"${symbol}" is two marks in one cell`);
      for (const side of DIRECTIONS) {
        const between = rows[y + STEP_Y[side]]!.text[STEP_X[side] > 0 ? x + pitch - 1 : x + STEP_X[side]];
        if (between && between !== ' ') walls[symbols.length]! |= bit(side);
      }
      symbols.push(symbol[0]!);
    }
  }
  return { width, height, symbols, lines: walls };
}
