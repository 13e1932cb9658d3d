// What holds in every tick of every game. The geometry is worked out afresh here, from the maze's bytes,
// so that a mistake in the engine's own cannot hide itself.
import assert from 'node:assert/strict';
import type { GameEvent } from '../../../src/engine/events.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import type { GameState, Ghost, Point } from '../../../src/engine/state.ts';
import { BARRIER, CELL, DOOR, FOOD, HOME, type Maze, SOLID, WALLS } from '../../../src/maze/maze.ts';

/** A tick that has just been played: `game.state` is what came of `before`. */
export interface Tick {
  game: GameController;
  before: GameState;
  events: readonly GameEvent[];
}

const WALL = { left: 1, above: 2, right: 4, below: 8 };

function offset(maze: Maze, from: Point, to: Point) {
  const wrapped = (distance: number, span: number) => distance - span * Math.round(distance / span);
  return { x: wrapped(to.x - from.x, maze.width * CELL), y: wrapped(to.y - from.y, maze.height * CELL) };
}

const lengthOf = ({ x, y }: Point) => Math.hypot(x, y);
const werePlaced = (events: Tick['events']) => events.some(({ type }) => type === 'actorsPlaced');
const pastOf = (before: GameState, ghost: Ghost) => before.ghosts.find(({ id }) => id === ghost.id)!;
const isMeetable = ({ status }: Ghost) => status === 'strong' || status === 'weak';

/** With no way to walk there, a ghost is put on its nest: when eaten, or let out of a house with no door. */
function wasPutOnNest({ game, before, events }: Tick, ghost: Ghost) {
  const was = pastOf(before, ghost);
  const { respawnPoint, start } = game.level.ghosts[ghost.id]!;
  const hasCause =
    was.status === 'dying' ||
    events.some(
      (event) => (event.type === 'ghostEaten' || event.type === 'ghostReleased') && event.ghost === ghost.id,
    );
  const { outlet, width } = game.maze;
  const own = respawnPoint ?? start;
  const isShutIn = outlet !== undefined && terrainUnder(game.maze, own) === HOME;
  const nest = isShutIn ? { x: (outlet % width) * CELL, y: Math.floor(outlet / width) * CELL } : own;
  return hasCause && lengthOf(offset(game.maze, ghost, nest)) < CELL / 2;
}

/** The terrain under all four corners of an actor. */
function terrainUnder({ width, height, terrain }: Maze, { x, y }: Point) {
  const row = (round: typeof Math.floor) => (round(y / CELL) % height) * width;
  const [left, right] = [Math.floor(x / CELL), Math.ceil(x / CELL) % width];
  const [top, bottom] = [row(Math.floor), row(Math.ceil)];
  return terrain[top + left]! | terrain[top + right]! | terrain[bottom + left]! | terrain[bottom + right]!;
}

function isInCorridor({ width, height, cells, terrain }: Maze, { x, y }: Point) {
  if (x < 0 || y < 0 || x >= width * CELL || y >= height * CELL) return false;
  const first = Math.floor(y / CELL) * width + Math.floor(x / CELL);
  const second = (Math.ceil(y / CELL) % height) * width + (Math.ceil(x / CELL) % width);
  if ((terrain[first]! | terrain[second]!) & SOLID) return false;
  if (x % CELL && y % CELL) return false;
  if (x % CELL) return !(cells[first]! & WALL.right || cells[second]! & WALL.left);
  if (y % CELL) return !(cells[first]! & WALL.below || cells[second]! & WALL.above);
  return true;
}

function noGhostIsInsideAWall({ game: { maze, state } }: Tick) {
  for (const ghost of state.ghosts) {
    const under = terrainUnder(maze, ghost);
    const isInPlace =
      ghost.place === 'maze'
        ? isInCorridor(maze, ghost) && !(under & (HOME | DOOR | BARRIER))
        : ghost.place === 'home'
          ? under === HOME
          : !(under & SOLID);
    if (!isInPlace) assert.fail(`Inside a wall: ${JSON.stringify(ghost)}`);
  }
}

/** Off the corridors, only a game's own leave will do: to go on, or to have made the step that he just made. */
function pacmanIsInsideNoWall({ game, before }: Tick) {
  const { maze, rules, state } = game;
  const { pacman } = state;
  if (isInCorridor(maze, pacman) && !(terrainUnder(maze, pacman) & (HOME | DOOR))) return;
  const isLet = (now: GameState) =>
    rules.pacmanMayGo?.(new GameController(rules, now), pacman.direction, false);
  const isFrozen = state.phase !== 'playing' && before.phase !== 'playing' && state.phase !== 'ready';
  if (isFrozen || isLet(state) || isLet(before)) return;
  assert.fail(`Inside a wall: ${JSON.stringify(pacman)}`);
}

/** Places on the two sides of a wall are at least a cell apart, so a shorter move has crossed none. */
function nobodyJumpsAWall(tick: Tick) {
  const { game, before, events } = tick;
  const { maze, state } = game;
  if (werePlaced(events)) return;
  const check = (from: Point, to: Point) => {
    const { x, y } = offset(maze, from, to);
    if (Math.abs(x) + Math.abs(y) >= CELL) assert.fail(`Jumped: ${JSON.stringify([from, to])}`);
  };
  check(before.pacman, state.pacman);
  for (const ghost of state.ghosts) if (!wasPutOnNest(tick, ghost)) check(pastOf(before, ghost), ghost);
}

function noMeetingIsMissed(tick: Tick) {
  const { game, before } = tick;
  const { maze, state, touchDistance } = game;
  if (state.phase !== 'playing') return;
  for (const ghost of state.ghosts) {
    if (!isMeetable(ghost)) continue;
    const was = offset(maze, before.pacman, pastOf(before, ghost));
    const now = offset(maze, state.pacman, ghost);
    const swappedSides =
      !wasPutOnNest(tick, ghost) && lengthOf(now) < CELL && was.x * now.x + was.y * now.y < 0;
    const isMet = lengthOf(now) <= touchDistance && !game.rules.ghostMisses?.(game, ghost);
    if (isMet || swappedSides) assert.fail(`Missed: ${JSON.stringify(ghost)}`);
  }
}

function deathLeavesNoGap({ game: { maze, state }, events }: Tick) {
  for (const event of events) {
    if (event.type !== 'pacmanCaught') continue;
    assert.ok(lengthOf(offset(maze, state.pacman, state.ghosts[event.ghost]!)) <= CELL, 'Caught from afar');
  }
}

function onlyFoodIsEaten({ game: { maze, state, rules }, events }: Tick) {
  if (events.length === 0) return;
  assert.equal(state.foodLeft, state.cells.filter((byte) => byte & (rules.mustEat ?? FOOD)).length);
  assert.ok(
    state.cells.every((byte, cell) => (byte & WALLS) === (maze.cells[cell]! & WALLS)),
    'A wall moved',
  );
}

const NEXT_STATUSES = {
  strong: ['strong', 'weak', 'dying', 'reborn'],
  weak: ['weak', 'strong', 'dying', 'reborn'],
  dying: ['dying', 'dead', 'reborn'],
  dead: ['dead', 'strong', 'reborn'],
  // A game may weaken a ghost in the tick of its revival.
  reborn: ['reborn', 'strong', 'weak'],
};

function ghostsChangeInOrder({ game: { state }, before, events }: Tick) {
  if (werePlaced(events)) return;
  for (const ghost of state.ghosts) {
    const was = pastOf(before, ghost);
    const isAnnounced = (type: GameEvent['type']) =>
      events.some((event) => event.type === type && 'ghost' in event && event.ghost === ghost.id);
    const fail = (what: string) => assert.fail(`${what}: ${JSON.stringify([was, ghost])}`);
    if (!NEXT_STATUSES[was.status].includes(ghost.status)) fail('Skipped a status');
    if (!isMeetable(was) && isMeetable(ghost) && !isAnnounced('ghostRevived')) fail('Revived unannounced');
    if (was.place === 'home' && isMeetable(ghost) && ghost.place !== 'home' && !isAnnounced('ghostReleased'))
      fail('Left unannounced');
    if (ghost.status === 'weak' && state.frightTicks === 0) fail('Weak with no fright');
  }
}

function assertIntegers(record: object) {
  for (const key in record) {
    const value: unknown = record[key as keyof object];
    if (typeof value === 'number' && !Number.isInteger(value)) assert.fail(`${key} is ${value}`);
    if (value && typeof value === 'object' && !(value instanceof Uint8Array)) assertIntegers(value);
  }
}

export function checkGhosts(tick: Tick) {
  noGhostIsInsideAWall(tick);
  ghostsChangeInOrder(tick);
  nobodyJumpsAWall(tick);
}

export function checkInvariants(tick: Tick) {
  checkGhosts(tick);
  pacmanIsInsideNoWall(tick);
  noMeetingIsMissed(tick);
  deathLeavesNoGap(tick);
  onlyFoodIsEaten(tick);
  assertIntegers(tick.game.state);
}
