import { bit, DIRECTIONS, has, opposite } from '../direction.ts';
import { flood } from '../flood.ts';
import { DOT, FOOD, neighbourOf, WALLS, YUMMY } from '../maze.ts';
import { findNumbers, NUMBER_PAIR, widthOf } from './numbers.ts';
import { WALL_CHARACTERS } from './rows.ts';
import { checkSize, countMatches, type Line, type ParsedSketch, type ReadLog } from './source.ts';

export function isByteArray(lines: readonly Line[]): boolean {
  const code = lines.map(({ text }) => text).join('\n');
  return countMatches(code, NUMBER_PAIR) > Math.max(1, countMatches(code, WALL_CHARACTERS) / 2);
}

/** One number to a cell, with the engine's own bits. */
export function readByteArray(text: readonly Line[], log: ReadLog): ParsedSketch {
  const list = findNumbers(text, log);
  const { values } = list;
  const food = [...values.keys()].filter((cell) => values[cell]! & FOOD);
  if (food.length === 0)
    throw new Error(
      'These numbers are not wall bits (1, 2, 4, 8) with dots (16). Draw the maze with # and . instead.',
    );
  const width = widthOf(list, log);
  const size = { width, height: values.length / width };
  checkSize(width, size.height);
  if (values.some((byte) => byte > (WALLS | FOOD))) log.notes.push('Bits 64 and 128 are ignored.');

  const lines = Uint8Array.from(values, (byte, cell) =>
    DIRECTIONS.reduce(
      (walls: number, side) =>
        has(values[neighbourOf(size, cell, side)]!, opposite(side)) ? walls | bit(side) : walls,
      byte & WALLS,
    ),
  );
  if (food.some((cell) => lines[cell] !== (values[cell]! & WALLS)))
    log.notes.push('A wall marked on one side blocks both ways.');

  // A 0 may be rock or an open crossing. It is floor if a dot leads to it.
  const isFloor = new Uint8Array(values.length);
  flood({ ...size, cells: lines }, food, () => true, isFloor);
  if (isFloor.includes(0)) log.notes.push('Empty cells that are walled off are solid.');
  const marks = values.map((byte, cell) =>
    byte & YUMMY ? 'o' : byte & DOT ? '.' : isFloor[cell] ? ' ' : '#',
  );
  return { form: 'byte array', sketch: { ...size, walls: 'lines', marks, lines } };
}
