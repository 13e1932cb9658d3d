// What holds in every tick of every game. The geometry is worked out afresh here, from the maze's bytes,
// so that a mistake in the engine's own cannot hide itself.
import assert from 'node:assert/strict';
import type { GameEvent } from '../../../src/engine/events.ts';
import type { GameController } from '../../../src/engine/game-controller.ts';
import type { GameState, Ghost, Point } from '../../../src/engine/state.ts';
import { CELL, FOOD, type Maze, SOLID, WALLS } from '../../../src/maze/maze.ts';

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
const wasEaten = (events: Tick['events'], { id }: Ghost) =>
  events.some((event) => event.type === 'ghostEaten' && event.ghost === id);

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

function nobodyIsInsideAWall({ game: { maze, state } }: Tick) {
  for (const actor of [state.pacman, ...state.ghosts]) {
    if (!isInCorridor(maze, actor)) assert.fail(`Inside a wall: ${JSON.stringify(actor)}`);
  }
}

/** Places on the two sides of a wall are at least a cell apart, so a shorter move has crossed none. */
function nobodyJumpsAWall({ game: { maze, state }, before, events }: Tick) {
  if (werePlaced(events)) return;
  const check = (from: Point, to: Point) => {
    const { x, y } = offset(maze, from, to);
    if (Math.abs(x) + Math.abs(y) >= CELL) assert.fail(`Jumped: ${JSON.stringify([from, to])}`);
  };
  check(before.pacman, state.pacman);
  for (const ghost of state.ghosts) if (!wasEaten(events, ghost)) check(before.ghosts[ghost.id]!, ghost);
}

function noMeetingIsMissed({ game: { maze, state, rules }, before, events }: Tick) {
  if (state.phase !== 'playing') return;
  for (const ghost of state.ghosts) {
    if (wasEaten(events, ghost) || (ghost.status !== 'strong' && ghost.status !== 'weak')) continue;
    const was = offset(maze, before.pacman, before.ghosts[ghost.id]!);
    const now = offset(maze, state.pacman, ghost);
    const swappedSides = lengthOf(now) < CELL && was.x * now.x + was.y * now.y < 0;
    if (lengthOf(now) <= rules.reach || swappedSides) assert.fail(`Missed: ${JSON.stringify(ghost)}`);
  }
}

function deathLeavesNoGap({ game: { maze, state }, events }: Tick) {
  for (const event of events) {
    if (event.type !== 'pacmanCaught') continue;
    assert.ok(lengthOf(offset(maze, state.pacman, state.ghosts[event.ghost]!)) <= CELL, 'Caught from afar');
  }
}

function onlyFoodIsEaten({ game: { maze, state }, events }: Tick) {
  if (events.length === 0) return;
  assert.equal(state.foodLeft, state.cells.filter((byte) => byte & FOOD).length);
  assert.ok(
    state.cells.every((byte, cell) => (byte & WALLS) === (maze.cells[cell]! & WALLS)),
    'A wall moved',
  );
}

function assertIntegers(record: object) {
  for (const key in record) {
    const value: unknown = record[key as keyof object];
    if (typeof value === 'number' && !Number.isInteger(value)) assert.fail(`${key} is ${value}`);
    if (value && typeof value === 'object' && !(value instanceof Uint8Array)) assertIntegers(value);
  }
}

export function checkInvariants(tick: Tick) {
  nobodyIsInsideAWall(tick);
  nobodyJumpsAWall(tick);
  noMeetingIsMissed(tick);
  deathLeavesNoGap(tick);
  onlyFoodIsEaten(tick);
  assertIntegers(tick.game.state);
}
