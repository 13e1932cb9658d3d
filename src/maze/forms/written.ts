import { asDrawing } from '../grids/cells.ts';
import { checkSize, type SymbolGrid, symbolsOf } from '../grids/grid.ts';
import { MARKS } from '../sketch.ts';
import { isLineDrawing, readLineDrawing } from './line-drawing.ts';

/**
 * A text that is laid out exactly as `writeSketch` does it, however odd the maze. Nothing has to be found in it, so
 * no change to the finders can change a stored maze or a link.
 */
export function readWritten(text: string): SymbolGrid | undefined {
  const body = text.replace(/^\/\/ .*\n/, '');
  const lines = body.split('\n').slice(0, -1);
  if (!body.endsWith('\n') || lines.some(({ length }) => length !== lines[0]!.length)) return undefined;
  const isQuoted = lines.every((line) => /^".+"$/.test(line));
  const rows = lines.map((line, at) =>
    asDrawing({ text: isQuoted ? line.slice(1, -1) : line, line: at + 1 + Number(body !== text) }),
  );
  if (!isQuoted && isLineDrawing(rows)) return readLineDrawing(rows);
  const symbols = symbolsOf(rows);
  const isFramed = [lines[0]!, lines.at(-1)!].every((line) => /^##.*#$/.test(line));
  if (!(isQuoted || isFramed) || !symbols.every((symbol) => MARKS.includes(symbol))) return undefined;
  checkSize(symbols.length / rows.length, rows.length);
  return { width: symbols.length / rows.length, height: rows.length, symbols };
}
