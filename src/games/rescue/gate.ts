// The end of the top floor: the key, the gate and the way in.
import { doorwayOf } from '../../engine/house-paths.ts';
import { cellAhead, cellOf, isAligned, isWithin, pointOf } from '../../engine/movement.ts';
import { pick } from '../../maze/random.ts';
import type { Objective } from '../../engine/rules.ts';
import { opposite } from '../../maze/direction.ts';
import { type House, houseOf } from '../../maze/house.ts';
import type { Maze } from '../../maze/maze.ts';
import { distancesFrom, UNREACHABLE } from '../../maze/exit-maps.ts';
import { NO_CELL, type RescueGame } from './own-state.ts';
import { GATE_DISTANCE, KEY_POINTS, LOCK_TICKS } from './table.ts';
import { cellsToCorridor, glide, stepsFromStart, wantedDirection } from './wall-pass.ts';

/** Months of play, yet small enough to be stored without allocating. */
const FOR_EVER = 2 ** 30 - 1;
/** From the doorstep, over the door and onto the chamber's floor. */
const CELLS_TO_CHAMBER = 2;

/** On a player's maze there may be no house, or none whose door Pacman can reach. */
function reachableHouse(maze: Maze): House | undefined {
  const house = houseOf(maze);
  return house && stepsFromStart(maze)[house.doorstep[0]!] !== UNREACHABLE ? house : undefined;
}

/** Puts the key in the maze if it is out. A death removes treats, so this is called again after one. */
export function placeKey({ maze, state }: RescueGame): void {
  const { keyCell } = state.own;
  if (keyCell !== NO_CELL)
    state.treat = { kind: 'key', points: KEY_POINTS, ticksLeft: FOR_EVER, ...pointOf(maze, keyCell) };
}

/** The key appears somewhere in the half of the maze that is further from both Pacman and the gate. */
export function revealKey(game: RescueGame): void {
  const { maze, exitMaps, state } = game;
  const steps = distancesFrom(
    maze,
    exitMaps.pacman,
    cellOf(maze, state.pacman),
    ...(reachableHouse(maze)?.doorstep ?? []),
  );
  const cells = [...steps.keys()]
    .filter((cell) => steps[cell] !== UNREACHABLE)
    .sort((one, other) => steps[one]! - steps[other]!);
  state.own.keyCell = pick(state, cells.slice(cells.length >> 1));
  placeKey(game);
  game.cue('keyAppeared', state.treat!);
}

export function takeKey(game: RescueGame): void {
  game.state.own.keyCell = NO_CELL;
  game.state.own.keys = 1;
  if (!reachableHouse(game.maze)) game.clearLevel();
}

/** Handles an armed Action near the gate. With no key, a press shows the lock unless it is meant as a wall pass. */
export function tryGate(game: RescueGame, isPressed: boolean): void {
  const { maze, state } = game;
  const { own, pacman } = state;
  if (own.armedTicks === 0 || own.isGateOpen) return;
  const gate = doorwayOf(maze)?.outside;
  if (!gate || !isWithin(maze, pacman, gate, GATE_DISTANCE)) return;
  if (own.keys > 0) {
    own.isGateOpen = 1;
    own.armedTicks = 0;
    game.cue('gateOpened', gate);
  } else if (
    isPressed &&
    !(own.passes > 0 && cellsToCorridor(maze, cellAhead(maze, pacman), wantedDirection(pacman)) > 1)
  ) {
    own.lockTicks = LOCK_TICKS;
    game.cue('gateLocked', gate);
  }
}

export function tryEntering(game: RescueGame): void {
  const { maze, state } = game;
  if (!state.own.isGateOpen || !isAligned(state.pacman)) return;
  const { doorstep, outwards } = houseOf(maze)!;
  const way = wantedDirection(state.pacman);
  if (way === opposite(outwards) && doorstep.includes(cellOf(maze, state.pacman)))
    glide(game, way, CELLS_TO_CHAMBER);
}

export function gateObjective({ maze, state }: RescueGame): Objective | undefined {
  const house = reachableHouse(maze);
  if (!house || state.own.keys === 0) return undefined;
  return {
    at: pointOf(maze, house.doorstep[0]!),
    input: { direction: opposite(house.outwards), action: !state.own.isGateOpen },
  };
}
