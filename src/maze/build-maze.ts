import { defaultGhostStarts, defaultStart } from './default-starts.ts';
import { describeCell, type Maze } from './maze.ts';
import { mazeAsDrawn, type Sketch } from './sketch.ts';

/** Never throws. A missing start or missing ghosts are filled in, and `notes` says what was assumed. */
export function buildMaze(sketch: Sketch): { maze: Maze; notes: string[] } {
  const notes: string[] = [];
  let maze = mazeAsDrawn(sketch, notes);
  if (maze.pacmanStart < 0) {
    const pacmanStart = defaultStart(maze);
    maze = { ...maze, pacmanStart };
    notes.push(`No start is marked, so Pacman starts at ${describeCell(maze, pacmanStart)}.`);
  }
  if (maze.ghostStarts.length === 0) {
    const ghostStarts = defaultGhostStarts(maze);
    maze = { ...maze, ghostStarts, ghostMarks: 'G'.repeat(ghostStarts.length) };
    if (ghostStarts.length > 0)
      notes.push(`No ghost is marked, so ghosts start near ${describeCell(maze, ghostStarts[0]!)}.`);
  }
  return { maze, notes };
}
