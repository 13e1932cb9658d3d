// A copy of a sketch that a stroke is being made on.
import { bit, type Direction, DIRECTIONS, opposite } from '../../../maze/direction.ts';
import { leavesMaze, neighbourOf } from '../../../maze/maze.ts';
import type { Sketch } from '../../../maze/sketch.ts';

export const draftOf = (sketch: Sketch): Sketch => ({
  ...sketch,
  marks: [...sketch.marks],
  lines: sketch.lines.slice(),
});

/** Sets both faces of a line. On the outer edge, the second is at the tunnel's other end. */
export function setLine(draft: Sketch, cell: number, side: Direction, isDrawn: boolean): void {
  const { lines } = draft;
  const setFace = (at: number, face: Direction): number =>
    (lines[at] = isDrawn ? lines[at]! | bit(face) : lines[at]! & ~bit(face));
  setFace(cell, side);
  setFace(neighbourOf(draft, cell, side), opposite(side));
}

/** Leaves a cell with no thin wall, except where that is the maze's own outline. */
export function clearLines(draft: Sketch, cell: number): void {
  if (draft.walls === 'lines')
    for (const side of DIRECTIONS) setLine(draft, cell, side, leavesMaze(draft, cell, side));
}

/** A solid cell that is replaced takes its outline with it. */
export function putMark(draft: Sketch, cell: number, mark: string): void {
  if (draft.marks[cell] === '#' && mark !== '#') clearLines(draft, cell);
  draft.marks[cell] = mark;
}
