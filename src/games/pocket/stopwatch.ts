import type { GameEvent } from '../../engine/events.ts';
import { cellOf, pointOf } from '../../engine/movement.ts';
import { pick } from '../../maze/random.ts';
import { countCells, FOOD } from '../../maze/maze.ts';
import { distancesFrom } from '../../maze/exit-maps.ts';
import type { PocketGame } from './own-state.ts';
import { STOPWATCH } from './table.ts';

/** A stopwatch is worth a detour, and can be reached before it goes. */
const DETOUR_CELLS = { least: 4, most: 12 } as const;

function offerIfDue(game: PocketGame): void {
  const { state, maze } = game;
  const fraction = STOPWATCH.foodFractions[state.own.stopwatches];
  if (state.level < STOPWATCH.fromLevel || fraction === undefined) return;
  if (state.foodLeft > fraction * countCells(maze.cells, FOOD)) return;
  const distances = distancesFrom(maze, game.exitMaps.pacman, cellOf(maze, state.pacman));
  const spots = [...distances.keys()].filter(
    (cell) =>
      distances[cell]! >= DETOUR_CELLS.least &&
      distances[cell]! <= DETOUR_CELLS.most &&
      !(state.cells[cell]! & FOOD),
  );
  if (spots.length === 0) return;
  state.own.stopwatches++;
  const spot = pointOf(maze, pick(state, spots));
  game.treats.offer({
    kind: 'stopwatch',
    points: STOPWATCH.points,
    ticksLeft: STOPWATCH.staysTicks,
    ...spot,
  });
}

function freezeGhosts({ state }: PocketGame): void {
  for (const ghost of state.ghosts) ghost.waitTicks += STOPWATCH.freezesTicks - state.own.frozenTicks;
  state.own.frozenTicks = STOPWATCH.freezesTicks;
}

export function stopwatchOnEvent(game: PocketGame, { type }: GameEvent): void {
  if (type === 'levelBegan') game.state.own.stopwatches = 0;
  else if (type === 'actorsPlaced') game.state.own.frozenTicks = 0;
  else if (type === 'dotConsumed') offerIfDue(game);
  else if (type === 'treatTaken') freezeGhosts(game);
}

export function stopwatchOnTick({ state: { own } }: PocketGame): void {
  if (own.frozenTicks > 0) own.frozenTicks--;
}
