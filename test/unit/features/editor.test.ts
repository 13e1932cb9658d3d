import { describe, expect, it } from 'vitest';
import { LEFT, RIGHT, UP, bit } from '../../../src/maze/direction.ts';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { LIMITS, type Sketch } from '../../../src/maze/sketch.ts';
import { readSketch } from '../../../src/maze/read-maze.ts';
import { writeSketch } from '../../../src/maze/write-maze.ts';
import { blankSketch } from '../../../src/features/mazes/editor/blank-sketch.ts';
import { applyStroke, isSameSketch, type Tool } from '../../../src/features/mazes/editor/edits.ts';
import { presentOf, record, travel } from '../../../src/features/mazes/editor/history.ts';
import { CLOSEST, confine, placeAt, pull } from '../../../src/features/mazes/editor/viewport.ts';
import { checkSketch } from '../../../src/features/mazes/editor/check-sketch.ts';

function blocks(...rows: string[]): Sketch {
  const marks = rows.join('').split('');
  const lines = new Uint8Array(marks.length);
  return { width: rows[0]!.length, height: rows.length, walls: 'blocks', marks, lines };
}

const rowsOf = ({ marks, width }: Sketch) => marks.join('').match(new RegExp(`.{${width}}`, 'g'));

/** Through the middles of these cells. */
function draw(sketch: Sketch, tool: Tool, cells: [number, number][], isMirrored = false) {
  const path = cells.map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
  return applyStroke(sketch, buildMaze(sketch).maze, { tool, path, isMirrored });
}

// prettier-ignore
describe('strokes', () => {
  it('leave no gap, even at a corner, and leave the old sketch alone', () => {
    const room = blocks('....', '....', '....');
    expect(rowsOf(draw(room, 'Wall', [[0, 0], [3, 2]]))).toEqual(['##..', '.##.', '..##']);
    expect(room.marks).not.toContain('#');
  });

  it('do not wrap when they leave the maze', () => {
    expect(rowsOf(draw(blocks('....', '....'), 'Wall', [[2, 0], [6, 0]]))).toEqual(['..##', '....']);
  });

  it('are mirrored, except for the one start', () => {
    expect(rowsOf(draw(blocks('..P..'), 'Yummy', [[0, 0]], true))).toEqual(['o.P.o']);
    expect(rowsOf(draw(blocks('..P..'), 'Start', [[0, 0], [1, 0]], true))).toEqual(['.P ..']);
  });

  it('of dots fill the gaps from the floor, and carve from a wall', () => {
    const row = blocks('# #P ');
    expect(rowsOf(draw(row, 'Dot', [[1, 0], [4, 0]]))).toEqual(['#.#P.']);
    expect(rowsOf(draw(row, 'Dot', [[0, 0], [2, 0]]))).toEqual(['...P ']);
  });

  it('open a tunnel at both ends, through a thick wall', () => {
    const maze = blocks('######', '#P.G##', '######');
    expect(rowsOf(draw(maze, 'Tunnel', [[0, 1]]))).toEqual(['######', ' P.G  ', '######']);
    expect(draw(maze, 'Tunnel', [[0, 0]])).toEqual(maze);
  });

  it('keep a house, while its ghosts come and go', () => {
    const house = blocks('P....', '##-##', '#_G_#', '#####');
    expect(draw(house, 'Wall', [[2, 1], [2, 2], [1, 2]])).toEqual(house);
    const empty = draw(house, 'Erase', [[2, 2]]);
    expect(rowsOf(empty)).toEqual(['P....', '##-##', '#___#', '#####']);
    expect(rowsOf(draw(empty, 'Ghost', [[1, 2], [3, 2]]))![2]).toBe('#GG_#');
  });

  it('stop adding ghosts at the limit', () => {
    const rows = Array.from({ length: 12 }, (_, y): [number, number] => [(y % 2) * 127, y]);
    const { marks } = draw(blankSketch(128, 128), 'Ghost', rows);
    expect(marks.filter((mark) => mark === 'G')).toHaveLength(LIMITS.ghosts);
  });

  it('draw thin walls along edges, which the eraser cuts and a tap toggles', () => {
    const room = blankSketch(5, 5, 'lines');
    const walled = draw(room, 'Thin wall', [[0.7, 0.5], [0.3, 2.5]], true);
    expect([5, 6, 8, 9, 11].map((cell) => walled.lines[cell])).toEqual([5, 1, 4, 5, 1]);
    expect(draw(walled, 'Erase', [[0, 1], [1, 1]]).lines[6]).toBe(0);
    expect(draw(walled, 'Erase', [[0.6, 1]]).marks).toEqual(room.marks);
    const tapped = draw(room, 'Thin wall', [[2, 1.6]]);
    expect(tapped.lines[12]).toBe(bit(UP));
    expect(draw(tapped, 'Thin wall', [[2, 1.6]])).toEqual(room);
  });

  it('open both ends of a tunnel through thin walls', () => {
    const { lines } = draw(blankSketch(5, 5, 'lines'), 'Tunnel', [[4, 2]]);
    expect([lines[5], lines[9], lines[10], lines[14]]).toEqual([bit(LEFT), bit(RIGHT), 0, 0]);
  });
});

describe.each(['blocks', 'lines'] as const)('a sketch of %s', (walls) => {
  it('is playable while blank', () => {
    for (const side of [5, 16, 128])
      expect(checkSketch(blankSketch(side, side, walls))).toMatchObject({ faults: [], defaults: [] });
  });

  it('plays the same once written and read, whatever is drawn on it', () => {
    const tools: Tool[] = ['Wall', 'Dot', 'Yummy', 'Start', 'Ghost', 'Barrier', 'Tunnel', 'Erase'];
    if (walls === 'lines') tools.push('Thin wall');
    let seed = 1;
    const below = (limit: number) => ((seed = (seed * 48271) % 0x7fffffff) / 0x7fffffff) * limit;
    const place = (): [number, number] => [below(12) - 2, below(10) - 2];
    let sketch = blankSketch(9, 7, walls);
    for (let stroke = 0; stroke < 300; stroke++) {
      sketch = draw(sketch, tools[Math.floor(below(tools.length))]!, [place(), place()], below(2) < 1);
      expect(sketch.marks.filter((mark) => mark === 'P').length).toBeLessThan(2);
      expect(buildMaze(readSketch(writeSketch(sketch)).sketch)).toEqual(buildMaze(sketch));
    }
  });
});

it('marks what cannot be reached, and the starts that were filled in', () => {
  expect(checkSketch(blocks('######', '#PG#.#', '######'))).toMatchObject({ faults: [10], defaults: [] });
  const { maze, defaults } = checkSketch(blocks('#######', '#.....#', '#######'));
  expect(defaults).toEqual([maze.pacmanStart, ...maze.ghostStarts]);
});

it('undoes and redoes by stroke, and a new stroke drops what was undone', () => {
  const [first, second, third] = [blocks('.'), blocks('#'), blocks('o')];
  const history = record({ sketches: [first], at: 0 }, second);
  expect(record(history, blocks('#'))).toBe(history);
  expect(travel(history, 1)).toBe(history);
  expect(isSameSketch(presentOf(travel(history, -1)), first)).toBe(true);
  expect(record(travel(history, -1), third).sketches).toEqual([first, third]);
});

it('zooms about the fingers, and never loses the maze', () => {
  const viewport = { x: 60, y: 60, scale: 10 };
  const [from, to] = [
    { x: 40, y: -20 },
    { x: 0, y: 60 },
  ];
  expect(placeAt(pull(viewport, from, to, 2), to)).toEqual(placeAt(viewport, from));
  const [maze, stage] = [
    { width: 128, height: 128 },
    { width: 320, height: 320 },
  ];
  expect(confine({ x: 999, y: -9, scale: 999 }, maze, stage)).toEqual({ x: 125.8, y: 2.2, scale: CLOSEST });
  expect(confine({ x: 0, y: 0, scale: 0 }, maze, stage).x).toBeCloseTo(64);
});
