import { DIRECTIONS, has } from './direction.ts';
import { type Maze, neighbourOf } from './maze.ts';

/** A breadth-first fill from `origins` that stops at walls and at cells not admitted. Marks its cells in `seen`. */
export function flood(
  maze: Pick<Maze, 'width' | 'height' | 'cells'>,
  origins: readonly number[],
  admits: (cell: number) => boolean,
  seen = new Uint8Array(maze.cells.length),
): number[] {
  const found = [...origins];
  for (const cell of found) seen[cell] = 1;
  for (const cell of found) {
    for (const side of DIRECTIONS) {
      if (has(maze.cells[cell]!, side)) continue;
      const next = neighbourOf(maze, cell, side);
      if (seen[next] || !admits(next)) continue;
      seen[next] = 1;
      found.push(next);
    }
  }
  return found;
}
