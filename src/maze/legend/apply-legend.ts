import { buildMaze } from '../build-maze.ts';
import { distancesFrom, exitMapsOf, UNREACHABLE } from '../exit-maps.ts';
import type { SymbolGrid } from '../grids/grid.ts';
import { DIRECTIONS, has } from '../direction.ts';
import { neighbourOf } from '../maze.ts';
import type { Sketch } from '../sketch.ts';
import { suggests } from './hints.ts';
import type { Legend } from './legend.ts';

export function applyLegend(
  { width, height, symbols, overhang = [], lines }: SymbolGrid,
  legend: Legend,
): Sketch {
  const marks = symbols.map((symbol) => legend.get(symbol)!);
  // One long row must not add dots to all the others.
  for (const cell of overhang) if (marks[cell] === '.') marks[cell] = '#';
  return {
    width,
    height,
    marks,
    walls: lines ? 'lines' : 'blocks',
    lines: lines ?? new Uint8Array(marks.length),
  };
}

/**
 * Other games let one symbol stand for what is two things here: a start two cells wide, a house and its door, or
 * floor with a dot and floor out of reach. This tells them apart.
 */
export function tellApart(drawn: Sketch, { symbols }: SymbolGrid, notes: string[]): Sketch {
  const start = drawn.marks.indexOf('P');
  const marks = drawn.marks.map((mark, cell) => (mark === 'P' && cell !== start ? ' ' : mark));
  const sketch = { ...drawn, marks };
  const { maze } = buildMaze({
    ...sketch,
    marks: marks.map((mark) => (mark === '_' || mark === '-' ? '#' : mark)),
  });
  const distances = distancesFrom(maze, exitMapsOf(maze).pacman, maze.pacmanStart);
  const isReached = (cell: number): boolean => distances[cell] !== UNREACHABLE;

  const needsDoor = !marks.includes('-');
  let emptied = 0;
  marks.forEach((mark, cell) => {
    const isOpen = (): boolean =>
      DIRECTIONS.some(
        (side) => !has(sketch.lines[cell]!, side) && isReached(neighbourOf(sketch, cell, side)),
      );
    if (mark === '_' && needsDoor && isOpen()) marks[cell] = '-';
    if (mark === '.' && !isReached(cell) && !suggests(symbols[cell]!, 'dot'))
      [marks[cell], emptied] = [' ', emptied + 1];
  });
  if (emptied > 0) notes.push('Floor that Pacman cannot reach gets no dots.');
  return sketch;
}
