import { GameController } from '../engine/game-controller.ts';
import { NO_INPUT } from '../engine/input.ts';
import { cellAhead, cellOf, PIXEL_PER_TICK, pointOf, shortestOffset } from '../engine/movement.ts';
import { copyState, type Ghost, type GhostStatus, type Point } from '../engine/state.ts';
import {
  bit,
  type Direction,
  type Directions,
  DOWN,
  has,
  LEFT,
  members,
  opposite,
  RIGHT,
  UP,
} from '../maze/direction.ts';
import { CELL, columnOf, rowOf, type Size } from '../maze/maze.ts';
import type { Chart } from './chart.ts';
import { T } from './tune.ts';

/** How far ahead it looks. A step is the time that Pacman takes to cross a cell. */
export const STEPS = 24;
/** In a crowd, only this many of the nearest ghosts are watched. */
const MOST_GHOSTS = 12;

export const ticksPerStep = ({ level }: GameController): number =>
  (CELL * PIXEL_PER_TICK) / level.pacmanSpeed;

/** Pixels across plus pixels down, by way of a tunnel if that is shorter. */
export function pixelsBetween({ width, height }: Size, one: Point, other: Point): number {
  return (
    Math.abs(shortestOffset(one.x, other.x, width * CELL)) +
    Math.abs(shortestOffset(one.y, other.y, height * CELL))
  );
}

/** What one ghost will do in each step, whichever way it turns. */
interface Pace {
  /** Pixels walked from now to the middle of the step. */
  readonly walked: number[];
  readonly status: GhostStatus[];
}

/** The chances of meeting a ghost, for each step and cell, at `step * cells + cell`. */
export class Forecast {
  readonly danger: Float32Array;
  readonly prey: Float32Array;
  /** Which weak ghosts make up `prey`, one bit each. */
  readonly preyBits: Uint16Array;
  private readonly chart: Chart;
  private readonly paces: Pace[] = Array.from({ length: MOST_GHOSTS }, () => ({ walked: [], status: [] }));

  constructor(chart: Chart) {
    const size = (STEPS + 1) * chart.maze.cells.length;
    this.chart = chart;
    this.danger = new Float32Array(size);
    this.prey = new Float32Array(size);
    this.preyBits = new Uint16Array(size);
  }

  update(game: GameController): void {
    const ghosts = watchedGhosts(game);
    this.rehearse(game, ghosts);
    this.danger.fill(0);
    this.prey.fill(0);
    this.preyBits.fill(0);
    ghosts.forEach((ghost, index) => this.spread(game, ghost, index));
  }

  /** Learns the ghosts' paces by playing a copy of the game, so that every rule about speed and status counts. */
  private rehearse(game: GameController, ghosts: Ghost[]): void {
    const { maze } = game;
    const state = copyState({ ...game.state, ghosts, random: game.state.tick });
    // Pacman stands just off the ghosts' lines, where nothing can touch him.
    const { x, y } = pointOf(maze, cellOf(maze, state.pacman));
    Object.assign(state.pacman, { x: x + 1, y: y + 1, rest: 0xffff });
    const copy = new GameController({ ...game.rules, reach: 0 }, state);
    const places = ghosts.map(({ x, y }) => ({ x, y, walked: 0 }));
    for (let step = 0, tick = 0; step <= T.steps; step++) {
      for (; tick < (step + 0.5) * ticksPerStep(game); tick++) {
        copy.step(NO_INPUT);
        for (let index = 0; index < places.length; index++) {
          const place = places[index]!;
          const ghost = state.ghosts[index]!;
          place.walked += pixelsBetween(maze, place, ghost);
          place.x = ghost.x;
          place.y = ghost.y;
        }
      }
      for (let index = 0; index < places.length; index++) {
        this.paces[index]!.walked[step] = places[index]!.walked;
        this.paces[index]!.status[step] = state.ghosts[index]!.status;
      }
    }
  }

  /** Follows one ghost down every likely way, sharing out its chance at each junction. */
  private spread(game: GameController, ghost: Ghost, index: number): void {
    const { maze, routes, rules, state } = game;
    const { beyond } = this.chart;
    const { walked, status } = this.paces[index]!;
    const reach = rules.reach + T.margin;

    const mark = (cell: number, pixels: number, chance: number, from: number): number => {
      while (from <= T.steps && walked[from]! + reach < pixels) from++;
      for (let step = from; step <= T.steps && (step ? walked[step - 1]! : 0) - reach <= pixels; step++) {
        const at = step * maze.cells.length + cell;
        if (status[step] === 'strong') this.danger[at]! += chance;
        if (status[step] !== 'weak') continue;
        this.prey[at]! += chance;
        this.preyBits[at]! |= 1 << index;
      }
      return from;
    };

    const follow = (cell: number, heading: Direction, pixels: number, chance: number, from: number): void => {
      const step = mark(cell, pixels, chance, from);
      if (step > T.steps || chance < T.least) return;
      const open = routes.ghosts[cell]!;
      // A ghost that is square on a cell has made its choice.
      const exits = pixels === 0 ? open & bit(heading) : open & ~bit(opposite(heading)) || open;
      const keen = status[step] === 'strong' ? exits & towards(maze, cell, state.pacman) : 0;
      const shares = members(exits).length + members(keen).length * T.toward;
      for (const exit of members(exits)) {
        const share = (has(keen, exit) ? 1 + T.toward : 1) / shares;
        follow(beyond[cell * 4 + exit]!, exit, pixels + CELL, chance * share, step);
      }
    };

    const cell = cellAhead(maze, ghost);
    const pixels = pixelsBetween(maze, ghost, pointOf(maze, cell));
    if (pixels > 0) mark(beyond[cell * 4 + opposite(ghost.direction)]!, pixels - CELL, 1, 0);
    follow(cell, ghost.direction, pixels, 1, 0);
  }
}

function watchedGhosts({ maze, state: { ghosts, pacman } }: GameController): Ghost[] {
  if (ghosts.length <= MOST_GHOSTS) return ghosts;
  return ghosts
    .map((ghost) => ({ ghost, pixels: pixelsBetween(maze, ghost, pacman) }))
    .sort((one, other) => one.pixels - other.pixels)
    .slice(0, MOST_GHOSTS)
    .map(({ ghost }) => ghost);
}

function towards(maze: Size, cell: number, { x, y }: Point): Directions {
  const across = x - columnOf(maze, cell) * CELL;
  const down = y - rowOf(maze, cell) * CELL;
  return (across && bit(across < 0 ? LEFT : RIGHT)) | (down && bit(down < 0 ? UP : DOWN));
}
