import editorSheet from '../../../assets/sprites/editor.sprites';
import { pointOf } from '../../engine/movement.ts';
import type { Look } from '../../games/look.ts';
import { BARRIER, CELL } from '../../maze/maze.ts';

/** Under the fence, so that it shows on any floor. */
const PLATE = '#05060fb0';

/** A game's own mazes hide their barriers or have none. A player's are shown as the editor shows them. */
export const withBarriers = (look: Look): Look => ({
  ...look,
  sheets: [editorSheet, ...look.sheets],
  paintSigns(brush, maze, cells): void {
    for (const cell of cells) {
      if (!(maze.terrain[cell]! & BARRIER)) continue;
      const at = pointOf(maze, cell);
      brush.fill(PLATE, at.x + 1, at.y + 2, CELL - 2, CELL - 4);
      brush.draw('barrier', 0, at);
    }
  },
});
