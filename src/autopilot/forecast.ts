import { GameController } from '../engine/game-controller.ts';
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

/** What one ghost will do in each step, whichever way it turns. */
export interface Pace {
  readonly ghost: Ghost;
  /** The cell that it is leaving, and its heading: `cell * 4 + direction`. */
  readonly start: number;
  /** How many more cells it comes to threaten in each step. */
  readonly moves: number[];
  readonly status: GhostStatus[];
}

export interface Forecast {
  /** A copy of the game that is free to be changed. Its ghosts are in the order of `paces`. */
  readonly copy: GameController;
  readonly paces: readonly Pace[];
}

export const ticksPerStep = ({ level }: GameController): number =>
  (CELL * PIXEL_PER_TICK) / level.pacmanSpeed;

/** Learns the ghosts' paces by playing a copy of the game, so that every rule about speed and status counts. */
export function makeForecast(game: GameController): Forecast {
  const { maze, rules } = game;
  const ghosts = watchedGhosts(game);
  const copy = copyWithoutMeetings(game, ghosts);
  const paces = ghosts.map((ghost) => {
    const ahead = cellAhead(maze, ghost);
    const gap = pixelsBetween(maze, ghost, pointOf(maze, ahead));
    const cell = gap ? neighbourOf(maze, ahead, opposite(ghost.direction)) : ahead;
    const pixels = (gap && CELL - gap) + rules.reach + MARGIN;
    const status: GhostStatus[] = [];
    const moves: number[] = [];
    return { ghost, start: cell * 4 + ghost.direction, moves, status, pixels, x: ghost.x, y: ghost.y };
  });
  for (let step = 0, tick = 0; step <= STEPS; step++) {
    for (; tick < (step + 0.5) * ticksPerStep(game); tick++) {
      copy.step(NO_INPUT);
      for (let index = 0; index < paces.length; index++) {
        const pace = paces[index]!;
        const ghost = copy.state.ghosts[index]!;
        pace.pixels += pixelsBetween(maze, pace, ghost);
        pace.x = ghost.x;
        pace.y = ghost.y;
      }
    }
    paces.forEach((pace, index) => {
      pace.moves.push(Math.floor(pace.pixels / CELL));
      pace.pixels %= CELL;
      pace.status.push(copy.state.ghosts[index]!.status);
    });
  }
  // Strategies are asked about many imagined places, and what they announce there never happens.
  copy.emit = () => {};
  return { copy, paces };
}

/** Reseeded, with Pacman resting just off the ghosts' lines, where nothing touches him. */
function copyWithoutMeetings({ maze, rules, state }: GameController, ghosts: Ghost[]): GameController {
  const { x, y } = pointOf(maze, cellOf(maze, state.pacman));
  const pacman = { ...state.pacman, x: x + 1, y: y + 1, rest: 0xffff };
  return new GameController(
    { ...rules, reach: 0 },
    copyState({ ...state, pacman, ghosts, random: state.tick }),
  );
}

function watchedGhosts({ maze, state: { ghosts, pacman } }: GameController): Ghost[] {
  if (ghosts.length <= MOST_GHOSTS) return ghosts;
  return ghosts
    .map((ghost) => ({ ghost, pixels: pixelsBetween(maze, ghost, pacman) }))
    .sort((one, other) => one.pixels - other.pixels)
    .slice(0, MOST_GHOSTS)
    .map(({ ghost }) => ghost);
}
