import { GameController } from '../engine/game-controller.ts';
import { doorwayOf } from '../engine/house-paths.ts';
import { NO_INPUT } from '../engine/input.ts';
import { cellAhead, cellOf, pointOf } from '../engine/movement.ts';
import { copyState, type Ghost, type GhostStatus, type OwnState } from '../engine/state.ts';
import { type Direction, members, opposite } from '../maze/direction.ts';
import { CELL, neighbourOf } from '../maze/maze.ts';
import { pixelsBetween } from './navigation-grid.ts';

/** In a crowd, only this many of the nearest ghosts are watched. */
export const MOST_GHOSTS = 10;
/** Pixels kept from a ghost, beyond the touch distance. */
const MARGIN = 1;
const HALF_CELL = CELL / 2;

export const OWN_STATE_EVERY_TICKS = 8;

export interface Forecast {
  /** A copy of the game that is free to be changed. */
  readonly copy: GameController;
  readonly timelines: readonly GhostTimeline[];
  /** `state.own` at each OWN_STATE_EVERY_TICKS from now. It says when ghosts scatter, for example. */
  readonly ownStates: readonly OwnState[];
}

/** A game with `ghostMisses` decides meetings by cell, which is like a touch distance of half a cell. */
const touchDistanceOf = ({ rules }: GameController): number =>
  rules.ghostMisses ? CELL / 2 : rules.touchDistance;

/** Whether a ghost also threatens the cells next to its own, behind it as well as ahead. */
export const touchesNextCell = (game: GameController): boolean => touchDistanceOf(game) > HALF_CELL;

const isRoaming = ({ place, status }: Ghost): boolean =>
  place === 'maze' && (status === 'strong' || status === 'weak');

/** Records the ghosts' timelines by playing a copy of the game, so that every rule about speed and status counts. */
export function makeForecast(game: GameController, ticks: number): Forecast {
  const ghosts = watchedGhosts(game);
  const copy = copyWithoutMeetings(game);
  const copiedGhosts = ghosts.map(({ id }) => copy.state.ghosts[id]!);
  // The rest of a crowd stands still. It stays in the copy, since rules look ghosts up by id.
  copy.ghosts.update = copy.ghosts.update.bind(copy.ghosts, copiedGhosts);
  const timelines = ghosts.map((ghost) => new GhostTimeline(game, ghost));
  const ownStates: OwnState[] = [];
  for (let tick = 0; tick <= ticks; tick++) {
    if (tick % OWN_STATE_EVERY_TICKS === 0) ownStates.push({ ...copy.state.own });
    for (let index = 0; index < timelines.length; index++) timelines[index]!.record(copiedGhosts[index]!);
    copy.step(NO_INPUT);
  }
  // The search calls strategies for imagined positions, so the events that they emit must be ignored.
  copy.emit = () => {};
  return { copy, timelines, ownStates };
}

/** One ghost's progress and status in each coming tick, whichever way it turns. */
class GhostTimeline {
  readonly ghost: Ghost;
  /**
   * Its position in each tick, as `cell * 4 + direction`, for as long as that is certain: now, and while it is in
   * the house or on its way home.
   */
  readonly knownPositions: number[] = [];
  /** For each tick, how many cells its threat has advanced from its last known position. */
  readonly moves: number[] = [];
  readonly status: GhostStatus[] = [];
  /** The moves in which it is made to turn back. */
  readonly reversals: number[] = [];
  /** Its memo at its last known position. */
  memo = 0;
  readonly #game: GameController;
  readonly #last = { x: 0, y: 0, direction: 0 as Direction };
  /** How many pixels ahead of itself it threatens. */
  readonly #lead: number;
  #isRoaming = false;
  /** How far it has walked from its last known position. */
  #pixels = 0;

  constructor(game: GameController, ghost: Ghost) {
    this.#game = game;
    this.ghost = ghost;
    this.#lead = touchDistanceOf(game) + MARGIN - (touchesNextCell(game) ? CELL : 0);
  }

  record(ghost: Ghost): void {
    const { maze, exitMaps } = this.#game;
    const last = this.#last;
    if (this.#isRoaming) {
      this.#pixels += pixelsBetween(maze, last, ghost);
      const hasTurnedBack = ghost.direction === opposite(last.direction);
      if (hasTurnedBack && members(exitMaps.ghosts[cellOf(maze, ghost)]!).length > 1)
        this.reversals.push(Math.round(this.#pixels / CELL));
    } else this.#recordPosition(ghost);
    this.moves.push(this.#isRoaming ? Math.max(Math.floor((this.#pixels + this.#lead) / CELL), 0) : 0);
    this.status.push(ghost.status);
    last.x = ghost.x;
    last.y = ghost.y;
    last.direction = ghost.direction;
  }

  /** Records the cell that a ghost is leaving. One that is in the doorway counts as outside. */
  #recordPosition(ghost: Ghost): void {
    const { maze } = this.#game;
    const outside = ghost.place === 'leaving' && doorwayOf(maze)!.outside;
    const ahead = cellAhead(maze, ghost);
    const gap = pixelsBetween(maze, ghost, pointOf(maze, ahead));
    let cell = gap ? neighbourOf(maze, ahead, opposite(ghost.direction)) : ahead;
    if (outside && pixelsBetween(maze, ghost, outside) <= CELL) cell = cellOf(maze, outside);
    this.knownPositions.push(cell * 4 + ghost.direction);
    this.#pixels = gap && CELL - gap;
    this.memo = ghost.memo;
    this.#isRoaming = isRoaming(ghost);
  }
}

/** A reseeded copy in play. Pacman waits a pixel off the corridors' centre lines, so no ghost touches him. */
function copyWithoutMeetings({ maze, rules, state }: GameController): GameController {
  const { x, y } = pointOf(maze, cellOf(maze, state.pacman));
  const pacman = { ...state.pacman, x: x + 1, y: y + 1, waitTicks: 0xffff };
  const copy = copyState({ ...state, pacman, random: state.tick, phase: 'playing' });
  return new GameController({ ...rules, touchDistance: 0 }, copy);
}

function watchedGhosts({ maze, state: { ghosts, pacman } }: GameController): Ghost[] {
  if (ghosts.length <= MOST_GHOSTS) return ghosts;
  return ghosts
    .map((ghost) => ({ ghost, pixels: pixelsBetween(maze, ghost, pacman) }))
    .sort((one, other) => one.pixels - other.pixels)
    .slice(0, MOST_GHOSTS)
    .map(({ ghost }) => ghost);
}
