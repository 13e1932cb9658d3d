import { chooseLegend } from './legends.ts';
import { checkSize, commonestOf, type Line, type ParsedSketch, type ReadLog, refuse } from './source.ts';

/** One character to a cell. */
export function readBlockDrawing(
  lines: readonly Line[],
  isQuoted: boolean,
  { notes }: ReadLog,
): ParsedSketch {
  let rows = lines.filter(({ text }) => text);
  const blanks = lines.filter(({ text }) => !text);
  if (blanks.length > 0 && blanks.length < rows.length - 1)
    notes.push(
      `Blank line ${blanks[0]!.number} is skipped. To keep a row of spaces, put the rows in quotes.`,
    );
  if (
    !isQuoted &&
    rows.length > 2 &&
    rows[0]!.text.length > 4 &&
    rows.every(({ text }) => /^(. )*.$/.test(text))
  ) {
    rows = rows.map((row) => ({ ...row, text: row.text.replace(/(.) /g, '$1') }));
    notes.push('The spaces between cells are skipped.');
  }

  const lengths = rows.map(({ text }) => text.length);
  const width = lengths.reduce((most, length) => Math.max(most, length));
  const height = rows.length;
  checkSize(width, height);
  const { form, legend } = chooseLegend(rows.map(({ text }) => text).join(''), notes);

  const usual = commonestOf(lengths);
  const odd = rows.find(({ text }) => text.length > usual) ?? rows.find(({ text }) => text.length < usual);
  if (odd)
    notes.push(
      `Line ${odd.number} has ${odd.text.length} cells and most have ${usual}. Short rows are filled out.`,
    );
  // Restores trimmed spaces. In a letter grid they are dots, so one long row must not add dots to all the others.
  const spacesEnd = form === 'letter grid' ? usual : width;
  const marks: string[] = [];
  rows.forEach((line, row) => {
    for (const character of line.text.padEnd(spacesEnd).padEnd(width, 'X')) {
      const position = (): string => `row ${row + 1}, column ${(marks.length % width) + 1}`;
      marks.push(
        legend.get(character) ?? refuse(line, `unknown mark ${JSON.stringify(character)} at ${position()}`),
      );
    }
  });
  return { form, sketch: { width, height, walls: 'blocks', marks, lines: new Uint8Array(marks.length) } };
}
