// The view without the app, for mazes that no game ships. any-maze.spec.ts bundles it and runs it in a blank page.
import { GameController } from '../../../src/engine/game-controller.ts';
import { pointOf } from '../../../src/engine/movement.ts';
import { findGame } from '../../../src/games/list.ts';
import { DIRECTIONS, has, STEP_X, STEP_Y } from '../../../src/maze/direction.ts';
import { CELL, DOOR, DOT, SOLID } from '../../../src/maze/maze.ts';
import { readMaze } from '../../../src/maze/read-maze.ts';
import { withBadges } from '../../../src/view/badges.ts';
import { GameView } from '../../../src/view/game-view.ts';
import { inHighContrast } from '../../../src/view/high-contrast.ts';
import { MazeBuffer } from '../../../src/view/maze-buffer.ts';
import { Sprites } from '../../../src/view/sprites.ts';
import { createSurface } from '../../../src/view/surface.ts';

/** Adds a canvas to the page with a game on this maze, or on its own. */
export async function stage(id: string, drawing: string | undefined, isAssisted: boolean) {
  const { game } = await findGame(id)!.load();
  const drawn = drawing === undefined ? undefined : readMaze(drawing);
  const controller = GameController.start(drawn ? { ...game.rules, maze: () => drawn } : game.rules, 1);
  const { maze, state } = controller;
  const look = isAssisted ? withBadges(inHighContrast(game.look)) : game.look;
  const paint = () => new MazeBuffer(controller, look, new Sprites(look.sheets));
  const screen = createSurface(1, 1, false);
  const view = new GameView(screen, controller, look, true);
  view.fit({ width: view.camera.width, pixelRatio: 1, isFast: false, lowQuality: false }, true, true);
  view.draw();
  document.body.append(screen.canvas);

  const pictureOf = (buffer: MazeBuffer) => {
    const { margin } = buffer;
    const surface = createSurface(maze.width * CELL + 2 * margin, maze.height * CELL + 2 * margin, false);
    surface.translate(margin, margin);
    buffer.copyTo(surface, -margin, -margin, Infinity, Infinity);
    return surface;
  };
  const buffer = paint();
  const full = pictureOf(buffer);
  state.cells.forEach((byte, cell) => byte & DOT && buffer.removeDot(cell));
  const eaten = pictureOf(buffer);
  state.cells = state.cells.map((byte) => byte & ~DOT);
  const bare = pictureOf(paint());
  const colourAt = (cell: number, dx = 0, dy = 0, surface = bare) => {
    const { x, y } = pointOf(maze, cell);
    const middle = buffer.margin + CELL / 2;
    return surface.getImageData(x + middle + dx, y + middle + dy, 1, 1).data.join();
  };
  const floor = () => colourAt(maze.pacmanStart);

  return {
    eatingLeavesTheRest: () => eaten.canvas.toDataURL() === bare.canvas.toDataURL(),
    dotsShow: () =>
      maze.cells.every((byte, cell) => !(byte & DOT) || colourAt(cell, 0, 0, full) !== colourAt(cell)),
    doorsShow: () =>
      look.drawsDoor === true ||
      maze.terrain.every((terrain, cell) => terrain !== DOOR || colourAt(cell) !== floor()),
    /** The sides of cells where the picture has a wall and the maze none, or the other way round. */
    misdrawnLines: () =>
      [...maze.cells.keys()].flatMap((cell) =>
        DIRECTIONS.filter((side) => {
          const showsWall = colourAt(cell, (STEP_X[side] * CELL) / 2, (STEP_Y[side] * CELL) / 2) !== floor();
          return maze.terrain[cell] !== SOLID && showsWall !== has(maze.cells[cell]!, side);
        }).map((side) => `${cell}:${side}`),
      ),
  };
}
