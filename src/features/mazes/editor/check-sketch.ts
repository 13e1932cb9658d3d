import { findProblems } from '../../../maze/check-maze.ts';
import { cellAt, type Maze } from '../../../maze/maze.ts';
import { buildMaze } from '../../../maze/build-maze.ts';
import { isGhostMark, type Sketch } from '../../../maze/sketch.ts';

/** How a sketch would play. */
export interface SketchCheck {
  readonly maze: Maze;
  /** The cells that keep it from being played. */
  readonly faults: readonly number[];
  /** The starts that were filled in because none was drawn. */
  readonly defaults: readonly number[];
  /** The first problem, or else what was filled in. */
  readonly remark: string;
}

export function checkSketch(sketch: Sketch): SketchCheck {
  const { maze, notes } = buildMaze(sketch);
  const problems = findProblems(maze);
  const defaults = maze.ghostStarts.filter((cell) => !isGhostMark(sketch.marks[cell]!));
  if (sketch.marks[maze.pacmanStart] !== 'P') defaults.unshift(maze.pacmanStart);
  return {
    maze,
    faults: problems.map(({ row, column }) => cellAt(maze, column - 1, row - 1)),
    defaults,
    remark: problems[0]?.message ?? notes[0] ?? 'Ready to play.',
  };
}
