import { defaultGhostStarts, defaultStart, huntingGround, outletOf } from './default-starts.ts';
import { houseOf } from './house.ts';
import { describeCell, HOME, type Maze } from './maze.ts';
import { mazeAsDrawn, type Sketch } from './sketch.ts';

/** Never throws. It fills in a start, and ghosts if none can reach Pacman. `notes` says what was assumed. */
export function buildMaze(sketch: Sketch): { maze: Maze; notes: string[] } {
  const notes: string[] = [];
  let maze = mazeAsDrawn(sketch, notes);
  if (maze.pacmanStart < 0) {
    const pacmanStart = defaultStart(maze);
    maze = { ...maze, pacmanStart };
    notes.push(`No start is marked, so Pacman starts at ${describeCell(maze, pacmanStart)}.`);
  }
  const ground = huntingGround(maze);
  const house = houseOf(maze);
  if (!house && maze.terrain.includes(HOME)) maze = { ...maze, outlet: outletOf(maze, ground) };
  const { terrain, outlet } = maze;
  const isGround = new Set<number | undefined>(ground);
  const canHunt = (cell: number): boolean =>
    isGround.has(terrain[cell] === HOME ? (outlet ?? house!.doorstep[0]) : cell);
  if (maze.ghostStarts.some(canHunt)) {
    // A game with few ghosts takes the first starts.
    const ghostStarts = [...maze.ghostStarts].sort(
      (one, other) => Number(canHunt(other)) - Number(canHunt(one)),
    );
    maze = { ...maze, ghostStarts, ghostMarks: ghostStarts.map((cell) => sketch.marks[cell]).join('') };
  } else {
    const why = maze.ghostStarts.length > 0 ? 'No ghost could reach Pacman' : 'No ghost is marked';
    const ghostStarts = defaultGhostStarts(maze, ground);
    maze = { ...maze, ghostStarts, ghostMarks: 'G'.repeat(ghostStarts.length) };
    if (ghostStarts.length > 0)
      notes.push(`${why}, so ghosts start near ${describeCell(maze, ghostStarts[0]!)}.`);
  }
  return { maze, notes };
}
