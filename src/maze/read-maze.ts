import { buildMaze } from './build-maze.ts';
import { mazesAmong } from './choose-mazes.ts';
import { readWritten } from './forms/written.ts';
import { findGrids } from './grids/find-grids.ts';
import type { Grid } from './grids/grid.ts';
import type { Legend } from './legend/legend.ts';
import type { Maze } from './maze.ts';
import { type GridReading, readGrid, readSymbols } from './read-grid.ts';
import { LIMITS } from './sketch.ts';
import { titleIn } from './title.ts';

export interface ParsedMaze extends GridReading {
  /** From a title or comment above the maze. */
  readonly name?: string;
}

/** Reads one maze of a text, with what the player says that its symbols mean. It may throw a message for the user. */
export type MazeReader = (given?: Legend) => ParsedMaze;

/** For a file, call this with its size before reading it. */
export function checkLength(bytes: number): void {
  if (bytes > LIMITS.bytes)
    throw new Error(`The text is longer than ${LIMITS.bytes / 1024} KB, the most for a maze.`);
}

function plainText(source: string): string {
  checkLength(source.length);
  if (source.includes('\0')) throw new Error('This is not plain text. Save the maze as UTF-8.');
  if (!source.trim()) throw new Error('The text is empty.');
  return source
    .replace(/^\ufeff/, '')
    .replace(/\r\n?|[\u2028\u2029]/g, '\n')
    .replaceAll('\u00a0', ' ')
    .replace(/[“”]/g, '"');
}

/** Says what is left out, other than comments. */
function notesOnText(lines: readonly string[], { rows, layout }: Grid): string[] {
  const [first, last] = [rows[0]!.line, rows.at(-1)!.line];
  const used = new Set(rows.map(({ line }) => line));
  const others = lines.flatMap((text, at) =>
    !used.has(at + 1) && /^(?!\s*\/\/).*[\p{L}#]/u.test(text) ? at + 1 : [],
  );
  // A row of a nested list may take many lines.
  const among = layout === 'nested list' ? undefined : others.find((line) => line > first && line < last);
  if (among) return [`Line ${among} is among the rows but is not one, so it is left out.`];
  return others.length > 0 ? [`The maze begins on line ${first}. Other text is left out.`] : [];
}

/**
 * The mazes in a text, as docs/mazes.md describes. Throws an Error whose message is fit to show the user.
 * `isOurs` says that this app wrote it, so that its marks mean what they always have.
 */
export function findMazes(source: string, isOurs = false): MazeReader[] {
  const text = plainText(source);
  const written = readWritten(text);
  if (written) {
    // Our files and links begin with the maze's name.
    const name = /^\/\/ (.*)/.exec(text)?.[1]!.trim();
    return [
      (given) => ({ ...readSymbols(written, { given, isLiteral: isOurs || !!name }), ...(name && { name }) }),
    ];
  }
  const unaided = new Map<Grid, GridReading>();
  const read = (grid: Grid, given?: Legend): GridReading => {
    if (given) return readGrid(grid, { given, isLiteral: isOurs });
    if (!unaided.has(grid)) unaided.set(grid, readGrid(grid, { isLiteral: isOurs }));
    return unaided.get(grid)!;
  };
  if (/encoding\W{1,4}base64/.test(text))
    throw new Error(
      'This Tiled map is packed. In Tiled, set its Tile Layer Format to CSV and save it again.',
    );
  const grids = mazesAmong(findGrids(text), read, text);
  const name = titleIn(text, grids[0]!.rows[0]!.line);
  const lines = text.split('\n');
  return grids.map((grid) => (given) => {
    const reading = read(grid, given);
    const notes = [...reading.notes, ...notesOnText(lines, grid)];
    return { ...reading, notes, ...(name && { name }) };
  });
}

/** A maze that this app wrote or ships. */
export const readSketch = (text: string): ParsedMaze => findMazes(text, true)[0]!();

/** The bytes that the engine plays on, with a missing start or missing ghosts filled in. */
export const readMaze = (text: string): Maze => buildMaze(readSketch(text).sketch).maze;
