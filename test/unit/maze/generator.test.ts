import { describe, expect, test } from 'vitest';
import { findProblems } from '../../../src/maze/check-maze.ts';
import { generateSketch } from '../../../src/maze/generator/generate.ts';
import { houseOf } from '../../../src/maze/house.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { type Sketch } from '../../../src/maze/sketch.ts';
import { writeSketch } from '../../../src/maze/write-maze.ts';

const COUNT = Number(import.meta.env['VITE_MAZE_SEEDS'] ?? 150);
const SEEDS = [...Array(COUNT - 2).keys(), 2 ** 31, 2 ** 32 - 1];

/** Judged from the marks and lines alone, with none of the project's own routes. */
function flawsOf({ width, height, marks, lines }: Sketch) {
  const flaws = new Set<string>();
  const isOpen = (x: number, y: number) => x < width && y < height && '.oPG '.includes(marks[y * width + x]!);
  const isHoused = (cell: number) => marks[cell] === 'G' && marks[cell + 1] === '_';
  const corridors = new Set(
    [...marks.keys()].filter((cell) => isOpen(cell % width, Math.floor(cell / width)) && !isHoused(cell)),
  );
  // The last ghost of a narrow house stands against its wall.
  for (const cell of corridors) if (marks[cell - 1] === '_') corridors.delete(cell);
  const waysFrom = (cell: number) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    return [
      y * width + ((x + width - 1) % width),
      ((y + height - 1) % height) * width + x,
      y * width + ((x + 1) % width),
      ((y + 1) % height) * width + x,
    ].filter((next, side) => corridors.has(next) && !(lines[cell]! & (1 << side)));
  };
  const plain = (mark: string) => ('PG_'.includes(mark) ? ' ' : mark);
  marks.forEach((mark, cell) => {
    if (plain(mark) !== plain(marks[cell + width - 1 - 2 * (cell % width)]!)) flaws.add('lopsided');
  });
  const reached = new Set([marks.indexOf('P')]);
  for (const cell of reached) for (const next of waysFrom(cell)) reached.add(next);
  if (reached.size !== corridors.size) flaws.add('in pieces');
  for (const cell of corridors) {
    if (waysFrom(cell).length < 2) flaws.add('dead end');
    const square = [cell + 1, cell + width, cell + width + 1];
    if (cell % width < width - 1 && square.every((next) => corridors.has(next))) flaws.add('open area');
  }
  if (![...corridors].some((cell) => cell % width === 0 && waysFrom(cell).includes(cell + width - 1)))
    flaws.add('no tunnel');
  const yummies = [...marks.keys()].filter((cell) => marks[cell] === 'o');
  const apart = (a: number, b: number) =>
    Math.abs((a % width) - (b % width)) + Math.abs(Math.floor(a / width) - Math.floor(b / width));
  if (yummies.length !== 4 || yummies.some((a) => yummies.some((b) => a < b && apart(a, b) < height / 2)))
    flaws.add('yummies');
  return [...flaws];
}

describe.each([
  ['small', 15, 15, 'lines', 1],
  ['large', 28, 31, 'blocks', 4],
] as const)('%s mazes', (size, width, height, walls, ghosts) => {
  const sketches = SEEDS.map((seed) => generateSketch(seed, size));

  test('have no flaw', () => {
    const flawed = sketches.flatMap((sketch, at) => flawsOf(sketch).map((flaw) => `${SEEDS[at]}: ${flaw}`));
    expect(flawed).toEqual([]);
  });

  test('are playable as they stand, with a house when large', () => {
    for (const sketch of sketches) {
      const { maze, notes } = buildMaze(sketch);
      expect([maze.width, maze.height, maze.walls]).toEqual([width, height, walls]);
      expect([notes, findProblems(maze), maze.ghostStarts.length]).toEqual([[], [], ghosts]);
      expect(houseOf(maze)?.doorstep.length).toBe(size === 'large' ? 2 : undefined);
    }
  });

  test('read back from their text', () => {
    for (const sketch of sketches.slice(0, 20))
      expect(readMaze(writeSketch(sketch))).toEqual(buildMaze(sketch).maze);
  });

  test('nearly all differ in their walls', () => {
    const shapes = sketches.map(
      ({ marks, lines }) => marks.map((mark) => +(mark === '#')).join('') + lines.join(),
    );
    expect(new Set(shapes).size).toBeGreaterThan(0.97 * COUNT);
  });
});

// If this fails, every date's mazes have changed, and players on two versions no longer play the same ones.
test('seeds keep their mazes', async () => {
  const drawn = (
    [
      [1, 'small'],
      [62_461, 'small'],
      [70_000, 'small'],
      [1, 'large'],
    ] as const
  ).map(([seed, size]) => writeSketch(generateSketch(seed, size)));
  await expect(drawn.join('\n')).toMatchFileSnapshot('generator-pins.txt');
});
