import fc from 'fast-check';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { findProblems } from '../../../src/maze/check-maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../../../src/maze/exit-maps.ts';
import type { Sketch } from '../../../src/maze/sketch.ts';

const oneOf = (marks: string) => fc.constantFrom(...marks.split(''));
const upTo = (max: number) => fc.integer({ min: 1, max });
const HOUSES = [
  '',
  '#-#|#G#|###',
  '#--#|#G_#|#_G#|####',
  '####|-_G#|#G_#|####',
  '#-##|#__#|#G##',
  '###|#G#|###',
  '_G|-#',
  '#---#|#G  #|#####',
];

/** Scattered marks and lines, with a house of some kind stamped on them. */
export const sketches = (palettes: string[]): fc.Arbitrary<Sketch> =>
  fc.tuple(upTo(9), upTo(9), fc.constantFrom(...palettes)).chain(([width, height, palette]) => {
    const size = { minLength: width * height, maxLength: width * height };
    return fc
      .record({
        walls: fc.constantFrom('lines', 'blocks'),
        marks: fc.array(oneOf(palette), size),
        bits: fc.array(fc.constantFrom(0, 0, 0, 0, 0, 0, 1, 2, 4, 8), size),
        house: fc.constantFrom(...HOUSES),
        corner: fc.nat(width * height),
        start: fc.nat(width * height),
      })
      .map(({ walls, marks: scattered, bits, house, corner, start }) => {
        const marks = scattered.map((mark, cell) => {
          const [x, y] = [
            (cell % width) - (corner % width),
            Math.floor(cell / width) - Math.floor(corner / width / 2),
          ];
          return cell === start ? 'P' : (house.split('|')[y]?.[x] ?? mark);
        });
        // Both ends of a tunnel are open or neither is.
        const lines = Uint8Array.from(bits, (own, cell) => {
          const [x, y] = [cell % width, Math.floor(cell / width)];
          const left = bits[y * width + ((x + width - 1) % width)]!;
          const right = bits[y * width + ((x + 1) % width)]!;
          const above = bits[((y + height - 1) % height) * width + x]!;
          const below = bits[((y + 1) % height) * width + x]!;
          return walls === 'blocks'
            ? 0
            : own | ((left & 4) >> 2) | ((above & 8) >> 2) | ((right & 1) << 2) | ((below & 2) << 2);
        });
        return { width, height, walls, marks, lines };
      });
  });

/** Without the food that cannot be reached, most scattered mazes are playable. */
function pruned(sketch: Sketch) {
  const { maze } = buildMaze(sketch);
  const distances = distancesFrom(maze, exitMapsOf(maze).pacman, maze.pacmanStart);
  const marks = sketch.marks.map((mark, cell) =>
    '.o'.includes(mark) && distances[cell] === UNREACHABLE ? ' ' : mark,
  );
  return buildMaze({ ...sketch, marks }).maze;
}

export const playableMazes = sketches(['....oo#', '.....oo ##G=', '......ooo##G_-', '....###G=='])
  .map(pruned)
  .filter((maze) => findProblems(maze).length === 0);
