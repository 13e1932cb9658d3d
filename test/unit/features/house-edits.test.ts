import fc from 'fast-check';
import { expect, test } from 'vitest';
import { blankSketch } from '../../../src/features/mazes/editor/blank-sketch.ts';
import { checkSketch } from '../../../src/features/mazes/editor/check-sketch.ts';
import { applyStroke, type Tool } from '../../../src/features/mazes/editor/edits.ts';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { houseOf } from '../../../src/maze/house.ts';
import { HOME } from '../../../src/maze/maze.ts';
import { readSketch } from '../../../src/maze/read-maze.ts';
import type { Sketch } from '../../../src/maze/sketch.ts';
import { writeSketch } from '../../../src/maze/write-maze.ts';

type Place = [column: number, row: number];

const sketchOf = (map: string) => readSketch(map).sketch;

function stroke(sketch: Sketch, tool: Tool, cells: Place[], isMirrored = false) {
  const path = cells.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
  return applyStroke(sketch, buildMaze(sketch).maze, { tool, path, isMirrored });
}

const ROOM = sketchOf(`
  #########
  #.......#
  #.......#
  #.......#
  #.......#
  #.......#
  #...P...#
  #########`);
const HOUSE = sketchOf(`
  #########
  #.......#
  #.##-##.#
  #.#G__#.#
  #.#####.#
  #.......#
  #...P...#
  #########`);
const EMPTY_HOUSE = { ...HOUSE, marks: HOUSE.marks.map((mark) => mark.replace('G', '_')) };

// prettier-ignore
test('a house is drawn by a tap, or from corner to corner', () => {
  expect(stroke(ROOM, 'House', [[4, 3]])).toEqual(EMPTY_HOUSE);
  expect(stroke(ROOM, 'House', [[6, 4], [2, 2]])).toEqual(EMPTY_HOUSE);
  expect(stroke(ROOM, 'House', [[1, 3]], true)).toEqual(EMPTY_HOUSE);
});

// prettier-ignore
test('a house is dragged with its ghosts, and its door turns away from the outer wall', () => {
  expect(stroke(HOUSE, 'House', [[4, 3], [3, -5]])).toEqual(sketchOf(`
    #########
    ##G__#..#
    ###-## .#
    #.     .#
    #.     .#
    #.......#
    #...P...#
    #########`));
});

test('a tap on its side moves the door, and one on the door seals it', () => {
  const turned = stroke(HOUSE, 'House', [[6, 3]]);
  expect(writeSketch(turned)).toContain('#.#####.#\n#.#G__-.#');
  expect(writeSketch(stroke(turned, 'House', [[6, 3]]))).toContain('#.#####.#\n#.#G__#.#');
  expect(stroke(HOUSE, 'House', [[2, 2]])).toEqual(HOUSE);
});

test('a door is given a doorstep', () => {
  const blocked = stroke(HOUSE, 'Wall', [[4, 5]]);
  expect(writeSketch(stroke(blocked, 'House', [[4, 4]]))).toContain('#.##-##.#\n#... ...#');
});

test('the eraser takes a ghost from the house, or else the whole house', () => {
  expect(stroke(HOUSE, 'Erase', [[3, 3]])).toEqual(EMPTY_HOUSE);
  expect(writeSketch(stroke(HOUSE, 'Erase', [[4, 3]]))).toContain('#.     .#\n'.repeat(3));
});

test('whatever the House tool does leaves one house that the game can use, and no stray part', () => {
  const place = fc.tuple(fc.integer({ min: -1, max: 12 }), fc.integer({ min: -1, max: 12 }));
  const strokes = fc.array(fc.tuple(fc.array(place, { minLength: 1, maxLength: 2 }), fc.boolean()), {
    minLength: 1,
  });
  const side = fc.integer({ min: 5, max: 12 });
  const property = fc.property(
    side,
    side,
    fc.constantFrom('blocks', 'lines'),
    strokes,
    (width, height, walls, all) => {
      let sketch = blankSketch(width, height, walls);
      for (const [cells, isMirrored] of all) {
        sketch = stroke(sketch, 'House', cells, isMirrored);
        const { maze, notes } = buildMaze(sketch);
        expect(notes.join()).not.toContain('plain floor');
        expect(maze.terrain).toContain(HOME);
        expect(!!houseOf(maze)).toBe(sketch.marks.includes('-'));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('all of an area that is out of reach is marked, however large', () => {
  const cut = stroke(blankSketch(40, 40), 'Wall', [
    [0, 20],
    [39, 20],
  ]);
  const { faults } = checkSketch(
    stroke(cut, 'Erase', [
      [5, 5],
      [9, 5],
    ]),
  );
  expect(new Set(faults).size).toBe(38 * 19);
});
