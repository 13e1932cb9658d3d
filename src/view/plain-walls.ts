import type { Look, OutlinedWalls, TiledWalls } from '../games/look.ts';
import type { Maze } from '../maze/maze.ts';

/** Any more leaves nothing of a wall that is a line between two cells. */
const LINE_CLEARANCE = 7;

/** An outline that suits any maze. */
export const plainWalls = (colour: string, floor: string, clearance = LINE_CLEARANCE): OutlinedWalls => ({
  clearance,
  cornerRadius: 4,
  shades: [colour, colour, floor],
});

const showsLines = (walls: OutlinedWalls | TiledWalls): boolean =>
  'clearance' in walls && walls.clearance <= LINE_CLEARANCE;

/** A look that is made for blocks gives up its walls and scenery on a maze of lines. */
export function fitToMaze(look: Look, maze: Maze, level: number): Look {
  if (maze.walls === 'blocks' || showsLines(look.walls(level))) return look;
  const { wall, floor } = look.palette;
  return { ...look, walls: () => plainWalls(wall, floor), paintScenery() {} };
}
