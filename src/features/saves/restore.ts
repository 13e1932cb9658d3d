// Opens a snapshot under today's rules, which need not be those that it was taken under.
import { GameController } from '../../engine/game-controller.ts';
import { doorwayOf } from '../../engine/house-paths.ts';
import { NO_INPUT } from '../../engine/input.ts';
import { cellsAround } from '../../engine/movement.ts';
import type { Rules } from '../../engine/rules.ts';
import {
  copyState,
  type GameState,
  type Ghost,
  type OwnState,
  type Pacman,
  type Point,
  seconds,
  type Stats,
} from '../../engine/state.ts';
import type { Game } from '../../games/game.ts';
import type { Look } from '../../games/look.ts';
import { DOWN, has, RIGHT } from '../../maze/direction.ts';
import {
  BARRIER,
  CELL,
  countCells,
  DOOR,
  DOT,
  FOOD,
  HOME,
  isInside,
  type Maze,
  SOLID,
} from '../../maze/maze.ts';
import { dryRunBrush } from '../../view/dry-run-brush.ts';
import { findPicture } from '../../view/picture.ts';
import { fingerprintOf, type SavedGhost, type SavedPacman, type Snapshot } from './snapshot.ts';

const REHEARSAL_TICKS = seconds(3);

/** Without any, the ghosts are counted from here on. */
const statsOf = ({ stats, tick }: Snapshot): Stats => ({
  playTicks: tick,
  ghosts: 0,
  mostGhosts: 0,
  ...stats,
});

/** The game whole if the rules allow, else as nearly as can be. Undefined for a state that no game reaches. */
export function restore({ rules, look }: Game, snapshot: Snapshot): GameController | undefined {
  const { maze: fingerprint, food, ...saved } = snapshot;
  const level = Math.min(saved.level, rules.lastLevel ?? Infinity);
  const maze = rules.maze(level, saved.day);
  const own = Object.fromEntries(
    Object.entries(rules.own).map(([field, fresh]) => [field, saved.own[field] ?? fresh]),
  );
  const restart = (kept: OwnState, cells?: Uint8Array): GameController =>
    restartLevel(rules, { ...snapshot, level, own: kept }, cells);
  const attempts = [() => restart(own), () => restart(rules.own)];

  if (level === saved.level && fingerprint === fingerprintOf(maze)) {
    const cells = maze.cells.map((byte, cell) => (byte & ~FOOD) | (Number(food[cell]) * DOT));
    const foodLeft = countCells(cells, rules.mustEat ?? FOOD);
    const pacman = fromSavedPacman(saved.pacman);
    const ghosts = saved.ghosts.map(fromSavedGhost);
    const whole = new GameController(
      rules,
      copyState({ ...saved, pacman, ghosts, cells, foodLeft, own, stats: statsOf(snapshot) }),
    );
    const { state } = whole;
    const isFoodPossible =
      food.length === cells.length && cells.every((byte, cell) => !(byte & ~maze.cells[cell]!));
    if (!isFoodPossible || !isEveryoneInPlace(whole)) return undefined;
    state.frightTicks = Math.min(state.frightTicks, whole.level.frightTicks || 1);
    if (!look.sheets.some((sheet) => Object.hasOwn(sheet.sprites, state.treat?.kind ?? '')))
      state.treat = null;
    // With nothing left to eat, the level could never be cleared.
    if (foodLeft > 0 || state.phase === 'cleared' || rules.onFoodGone) {
      attempts.unshift(() => restart(own, cells));
      if (hasSameGhosts(whole)) attempts.unshift(() => whole);
    }
  }
  for (const attempt of attempts) {
    const game = rehearse(attempt, look);
    if (game) return game;
  }
  return undefined;
}

/** Everyone back at the start, with the score and the lives kept, and what has been eaten if `cells` is given. */
function restartLevel(rules: Rules, saved: Snapshot, cells: Uint8Array | undefined): GameController {
  const { random, level, score, lives, tick, own, phase, phaseTicks } = saved;
  const game = GameController.start(rules, random, level, saved.day);
  const kept: Partial<GameState> = { score, lives, tick, own: { ...own }, stats: statsOf(saved) };
  Object.assign(game.state, kept);
  // The rules reset their own state on these events.
  if (cells) Object.assign(game.state, { cells, foodLeft: countCells(cells, rules.mustEat ?? FOOD) });
  else game.emit({ type: 'levelBegan' });
  game.emit({ type: 'actorsPlaced' });
  // A life that was lost stays lost, and a level that was cleared stays cleared.
  if (phase === 'dying' || phase === 'cleared') Object.assign(game.state, { phase, phaseTicks });
  return game;
}

/** The game that `open` makes, if it can be drawn and a copy of it plays on for a while with nothing amiss. */
function rehearse(open: () => GameController, look: Look): GameController | undefined {
  try {
    const game = open();
    const brush = dryRunBrush((sprite) => findPicture(look.sheets, sprite));
    look.drawUnder?.(brush, game);
    for (const ghost of game.state.ghosts) look.drawGhost(brush, game, ghost, ghost);
    look.drawOver?.(brush, game, game.state.pacman);
    const copy = new GameController(game.rules, copyState(game.state));
    for (let tick = 0; tick < REHEARSAL_TICKS; tick++) {
      copy.step(NO_INPUT);
      if (!isEveryoneInPlace(copy)) return undefined;
    }
    return game;
  } catch {
    return undefined;
  }
}

function hasSameGhosts({ state, level, rules, maze }: GameController): boolean {
  return (
    state.ghosts.length === level.ghosts.length &&
    state.ghosts.every(
      ({ id, strategy, status, place }, index) =>
        id === index &&
        Object.hasOwn(rules.strategies, strategy) &&
        (rules.walkHome || (status !== 'dying' && status !== 'dead')) &&
        (doorwayOf(maze) || place === 'maze' || place === 'home'),
    )
  );
}

const isOnMaze = (maze: Maze, { x, y }: Point): boolean => isInside(maze, x / CELL, y / CELL);

const touches = (maze: Maze, point: Point, terrain: number): boolean =>
  cellsAround(maze, point).some((cell) => maze.terrain[cell]! & terrain);

function isInCorridor(maze: Maze, point: Point, barredTerrain: number): boolean {
  const [across, down] = [point.x % CELL > 0, point.y % CELL > 0];
  const walls = maze.cells[cellsAround(maze, point)[0]!]!;
  const crossesWall = across ? down || has(walls, RIGHT) : down && has(walls, DOWN);
  return !crossesWall && !touches(maze, point, SOLID | HOME | DOOR | barredTerrain);
}

function isEveryoneInPlace(game: GameController): boolean {
  const { maze, rules, state } = game;
  const { pacman, ghosts, phase } = state;
  if (![pacman, ...ghosts].every((actor) => isOnMaze(maze, actor))) return false;
  // A game's own rules may let Pacman through a wall, or end a level inside the house.
  const isPacmanInPlace =
    isInCorridor(maze, pacman, 0) ||
    rules.pacmanMayGo?.(game, pacman.direction, false) === true ||
    ((phase === 'cleared' || phase === 'won') && game.ghosts.isInHouse(pacman));
  return (
    isPacmanInPlace &&
    ghosts.every((ghost) => {
      if (ghost.place === 'maze') return isInCorridor(maze, ghost, BARRIER);
      return ghost.place === 'home' ? game.ghosts.isInHouse(ghost) : !touches(maze, ghost, SOLID);
    })
  );
}

function fromSavedPacman(saved: SavedPacman): Pacman {
  const { x, y, direction, carry, rest, turn, nextTurn, action } = saved;
  return { x, y, direction, carry, waitTicks: rest, turn, nextTurn, pixelsWalked: action };
}

function fromSavedGhost(saved: SavedGhost): Ghost {
  const { id, x, y, direction, carry, rest, place, status, action, strategy, memo } = saved;
  return { id, x, y, direction, carry, waitTicks: rest, place, status, statusTicks: action, strategy, memo };
}
