import { GameController } from '../engine/game-controller.ts';
import { doorwayOf } from '../engine/house-paths.ts';
import { NO_INPUT } from '../engine/input.ts';
import { cellAhead, cellOf, PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import { copyState, type Ghost, type GhostStatus } from '../engine/state.ts';
import { opposite } from '../maze/direction.ts';
import { CELL, neighbourOf } from '../maze/maze.ts';
import { pixelsBetween } from './chart.ts';

/** How far ahead it looks. A step is the time that Pacman takes to cross a cell. */
export const STEPS = 20;
/** In a crowd, only this many of the nearest ghosts are watched. */
export const MOST_GHOSTS = 10;
/** Pixels kept from a ghost, beyond its reach. */
const MARGIN = 1;
const LONG_REACH = CELL / 2;

/** In place of a ghost's spot: it is where its own choices have taken it. */
export const ROAMING = -1;

/** What one ghost will do in each step, whichever way it turns. */
export interface Pace {
  readonly ghost: Ghost;
  /**
   * Where it begins each step, as `cell * 4 + direction`, for as long as that is certain: now, and while
   * it is in the house or on its way home.
   */
  readonly spots: number[];
  /** How many more cells it comes to threaten in each step. */
  readonly moves: number[];
  readonly status: GhostStatus[];
}

export interface Forecast {
  /** A copy of the game that is free to be changed. */
  readonly copy: GameController;
  readonly paces: readonly Pace[];
  readonly ticksPerStep: number;
}

/** A ghost with a long reach threatens the cells next to its own too, behind it as well as ahead. */
export const hasLongReach = ({ rules }: GameController): boolean => rules.reach > LONG_REACH;

const isRoaming = ({ place, status }: Ghost): boolean =>
  place === 'maze' && (status === 'strong' || status === 'weak');

/** Learns the ghosts' paces by playing a copy of the game, so that every rule about speed and status counts. */
export function makeForecast(game: GameController): Forecast {
  const ghosts = watchedGhosts(game);
  const copy = copyWithoutMeetings(game);
  const doubles = ghosts.map(({ id }) => copy.state.ghosts[id]!);
  // The rest of a crowd stands still. It stays in the copy, since rules look ghosts up by id.
  copy.ghosts.update = copy.ghosts.update.bind(copy.ghosts, doubles);
  const ticksPerStep = (CELL * PIXEL_PER_TICK) / game.level.pacmanSpeed + chewingTicks(game);
  const watches = ghosts.map((ghost) => new Watch(game, ghost));
  for (let step = 0, tick = 0; step <= STEPS; step++) {
    for (; tick < (step + 0.5) * ticksPerStep; tick++) {
      copy.step(NO_INPUT);
      for (let index = 0; index < watches.length; index++) watches[index]!.follow(doubles[index]!);
    }
    watches.forEach((watch, index) => watch.endStep(doubles[index]!));
  }
  // Strategies are asked about many imagined places, and what they announce there never happens.
  copy.emit = () => {};
  return { copy, paces: watches, ticksPerStep };
}

/** Writes down one ghost's pace as the copy is played. */
class Watch implements Pace {
  readonly ghost: Ghost;
  readonly spots: number[] = [];
  readonly moves: number[] = [];
  readonly status: GhostStatus[] = [];
  private readonly game: GameController;
  private readonly last = { x: 0, y: 0 };
  private isRoaming = false;
  private spot = ROAMING;
  /** How far past its last cell its threat extends. */
  private pixels = 0;

  constructor(game: GameController, ghost: Ghost) {
    this.game = game;
    this.ghost = ghost;
    this.pin(ghost);
  }

  follow(ghost: Ghost): void {
    if (this.isRoaming) this.pixels += pixelsBetween(this.game.maze, this.last, ghost);
    else if (isRoaming(ghost)) this.pin(ghost);
    this.last.x = ghost.x;
    this.last.y = ghost.y;
  }

  endStep(ghost: Ghost): void {
    if (!this.isRoaming) this.pin(ghost);
    const moves = this.isRoaming ? Math.max(Math.floor(this.pixels / CELL), 0) : 0;
    this.spots.push(this.spot);
    this.moves.push(moves);
    this.status.push(ghost.status);
    this.pixels -= moves * CELL;
    this.spot = ROAMING;
  }

  /** Notes the cell that a ghost is leaving. One that is coming through the door is as good as out. */
  private pin(ghost: Ghost): void {
    const { maze, rules } = this.game;
    const outside = ghost.place === 'leaving' && doorwayOf(maze)!.outside;
    const ahead = cellAhead(maze, ghost);
    const gap = pixelsBetween(maze, ghost, pointOf(maze, ahead));
    let cell = gap ? neighbourOf(maze, ahead, opposite(ghost.direction)) : ahead;
    if (outside && pixelsBetween(maze, ghost, outside) <= CELL) cell = cellOf(maze, outside);
    this.spot = cell * 4 + ghost.direction;
    this.pixels = (gap && CELL - gap) + rules.reach + MARGIN - (hasLongReach(this.game) ? CELL : 0);
    this.isRoaming = isRoaming(ghost);
    this.last.x = ghost.x;
    this.last.y = ghost.y;
  }
}

/** How long a dot holds Pacman up, found by telling a copy of the game that he has eaten one. */
function chewingTicks(game: GameController): number {
  const { state, maze } = game;
  if (state.foodLeft === 0) return 0;
  const copy = new GameController(game.rules, copyState(state));
  copy.state.pacman.rest = 0;
  copy.emit({ type: 'dotConsumed', cell: cellOf(maze, state.pacman) });
  return copy.state.pacman.rest;
}

/** Reseeded, with Pacman resting just off the ghosts' lines, where nothing touches him. */
function copyWithoutMeetings({ maze, rules, state }: GameController): GameController {
  const { x, y } = pointOf(maze, cellOf(maze, state.pacman));
  const pacman = { ...state.pacman, x: x + 1, y: y + 1, rest: 0xffff };
  return new GameController({ ...rules, reach: 0 }, copyState({ ...state, pacman, random: state.tick }));
}

function watchedGhosts({ maze, state: { ghosts, pacman } }: GameController): Ghost[] {
  if (ghosts.length <= MOST_GHOSTS) return ghosts;
  return ghosts
    .map((ghost) => ({ ghost, pixels: pixelsBetween(maze, ghost, pacman) }))
    .sort((one, other) => one.pixels - other.pixels)
    .slice(0, MOST_GHOSTS)
    .map(({ ghost }) => ghost);
}
