import { buildMaze } from '../../../maze/build-maze.ts';
import { describeFault, findFaults, OUT_OF_REACH } from '../../../maze/check-maze.ts';
import { flood } from '../../../maze/flood.ts';
import { BARRIER, type Maze } from '../../../maze/maze.ts';
import { isGhostMark, type Sketch } from '../../../maze/sketch.ts';

/** How a sketch would play. */
export interface SketchCheck {
  readonly maze: Maze;
  /** The cells that keep it from being played, then the rest of any area that is out of reach. */
  readonly faults: readonly number[];
  /** The starts that were filled in because none that would do was drawn. */
  readonly defaults: readonly number[];
  /** The ghosts that were drawn, even if they are not used. */
  readonly drawnGhosts: readonly number[];
  /** The first problem, or else what was filled in. */
  readonly remark: string;
}

export function checkSketch(sketch: Sketch): SketchCheck {
  const { maze, notes } = buildMaze(sketch);
  const faults = findFaults(maze);
  const unreached = faults.filter(({ what }) => what === OUT_OF_REACH).map(({ cell }) => cell);
  const areas = flood(maze, unreached, (cell) => !(maze.terrain[cell]! & ~BARRIER));
  const defaults = maze.ghostStarts.filter((cell) => !isGhostMark(sketch.marks[cell]!));
  if (sketch.marks[maze.pacmanStart] !== 'P') defaults.unshift(maze.pacmanStart);
  return {
    maze,
    faults: [...faults.map(({ cell }) => cell), ...areas.slice(unreached.length)],
    defaults,
    drawnGhosts: [...sketch.marks.keys()].filter((cell) => isGhostMark(sketch.marks[cell]!)),
    remark: faults[0] ? describeFault(maze, faults[0]) : (notes[0] ?? 'Ready to play.'),
  };
}
