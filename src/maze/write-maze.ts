import { type Direction, DOWN, LEFT, RIGHT, UP } from './direction.ts';
import { hasLine, type Sketch } from './sketch.ts';

function lineRows(sketch: Sketch): string[] {
  const { width, height, marks } = sketch;
  const line = (cell: number, side: Direction): string =>
    hasLine(sketch, cell, side) ? '|-'[side & 1]! : ' ';
  const across = (row: number, draw: (cell: number) => string): string =>
    Array.from({ length: width }, (_, column) => draw(row * width + column)).join('');
  const rows = [`+${across(0, (cell) => `${line(cell, UP)}+`)}`];
  for (let row = 0; row < height; row++) {
    rows.push(
      line(row * width, LEFT) + across(row, (cell) => marks[cell] + line(cell, RIGHT)),
      `+${across(row, (cell) => `${line(cell, DOWN)}+`)}`,
    );
  }
  return rows;
}

/** Rows are quoted unless an outer wall shows where the maze begins and ends. */
function blockRows({ width, height, marks }: Sketch): string[] {
  const rows = Array.from({ length: height }, (_, row) =>
    marks.slice(row * width, (row + 1) * width).join(''),
  );
  const isFramed =
    [rows[0]!, rows.at(-1)!].every((row) => /^##.*#$/.test(row)) && rows.every((row) => row.trim());
  return isFramed ? rows : rows.map((row) => `"${row}"`);
}

/** Text that `readSketch` reads back as the same sketch. */
export function writeSketch(sketch: Sketch, name = ''): string {
  const title = name.replace(/\s+/g, ' ').trim();
  const rows = sketch.walls === 'lines' ? lineRows(sketch) : blockRows(sketch);
  return `${title && `// ${title}\n`}${rows.join('\n')}\n`;
}
