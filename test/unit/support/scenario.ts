import { eventName, type GameEvent } from '../../../src/engine/events.ts';
import { GameController } from '../../../src/engine/game-controller.ts';
import { NO_INPUT } from '../../../src/engine/input.ts';
import { pointOf } from '../../../src/engine/movement.ts';
import type { GhostConfig, Level, Rules } from '../../../src/engine/rules.ts';
import type { OwnState, Point } from '../../../src/engine/state.ts';
import { buildMaze } from '../../../src/maze/build-maze.ts';
import { type Direction, DIRECTION_NAMES } from '../../../src/maze/direction.ts';
import { readSketch } from '../../../src/maze/read-maze.ts';
import { mazeAsDrawn } from '../../../src/maze/sketch.ts';

export type Way = (typeof DIRECTION_NAMES)[number];

/** Whatever is left out is as the level has it for its first ghost. */
export interface GhostSetup extends Partial<Omit<GhostConfig, 'start'>> {
  /** The labelled spot where it stands. It starts, and is reborn, on the map's G if there is one. */
  at?: number;
  facing?: Way;
}

export interface Setup {
  /** A maze, which may be indented. The digits 1 to 9 label empty cells. Without it, the game's own. */
  map?: string;
  /** Without this, the level's own ghosts, or none on a map that has no G. */
  ghosts?: GhostSetup[];
  level?: number;
  seed?: number;
  /** Replaces some of every level's numbers. */
  numbers?: Partial<Level>;
}

const PATIENCE_TICKS = 5000;

export const directionOf = (way: Way) => DIRECTION_NAMES.indexOf(way) as Direction;
export const wayOf = (actor: { direction: Direction }) => DIRECTION_NAMES[actor.direction];
export const placeOf = ({ x, y }: Point) => ({ x, y });

/** Reads an indented map, taking its labels for empty cells. It gets no ghosts but those drawn. */
export function drawMaze(map: string) {
  const rows = map.split('\n').filter((row) => row.trim() !== '');
  const indent = Math.min(...rows.map((row) => row.search(/\S/)));
  const quoted = rows.map((row) => `"${row.slice(indent).replace(/\d/g, ' ')}"`);
  const { sketch } = readSketch(`${quoted.join('\n')}\n`);
  const { outlet } = buildMaze(sketch).maze;
  return { ...mazeAsDrawn(sketch), ...(outlet !== undefined && { outlet }) };
}

/** Lets the reader find a label by making it the start, so that labels work in every format. */
function findSpot(map: string, label: number) {
  if (!map.includes(`${label}`)) throw new Error(`The map has no spot ${label}.`);
  const maze = drawMaze(map.replace('P', '0').replace(`${label}`, 'P'));
  return pointOf(maze, maze.pacmanStart);
}

function stage<Own extends OwnState>(rules: Rules<Own>, { map, ghosts, numbers }: Setup): Rules<Own> {
  const drawn = map === undefined ? undefined : drawMaze(map);
  return {
    ...rules,
    maze: (level) => drawn ?? rules.maze(level),
    level(number, maze) {
      const hasHome = maze.ghostStarts.length > 0;
      const level = rules.level(number, hasHome ? maze : rules.maze(number));
      const plans = ghosts?.map(({ at, facing: _facing, ...plan }) => ({
        ...level.ghosts[0]!,
        ...(!hasHome && { start: findSpot(map!, at!) }),
        ...plan,
      }));
      return { ...level, ghosts: plans ?? (hasHome ? level.ghosts : []), ...numbers };
    },
  };
}

/** A game under any rules, just past its countdown, for a test to drive tick by tick. */
export function scenario<Own extends OwnState>(rules: Rules<Own>, setup: Setup = {}) {
  const game = GameController.start(stage(rules, setup), setup.seed ?? 1, setup.level);
  const { state } = game;
  const events: GameEvent[] = [];
  const spot = (label: number) => findSpot(setup.map!, label);
  const step = (input = NO_INPUT) => void events.push(...game.step(input));

  const play = {
    game,
    state,
    /** Everything that has happened since play began. */
    events,
    spot,
    get pacman() {
      return state.pacman;
    },
    get ghost() {
      return state.ghosts[0]!;
    },
    eventsNamed: (name: string) => events.filter((event) => eventName(event) === name),

    run(ticks: number) {
      for (let tick = 0; tick < ticks; tick++) step();
    },
    /** Each request takes one tick. */
    steer(...ways: Way[]) {
      for (const way of ways) step({ direction: directionOf(way), action: false });
    },
    /** Runs until a condition holds or the named event next happens. Returns the ticks that took. */
    until(goal: string | (() => boolean), patience = PATIENCE_TICKS) {
      const seen = events.length;
      const isReached =
        typeof goal === 'string' ? () => events.slice(seen).some((event) => eventName(event) === goal) : goal;
      const began = state.tick;
      while (!isReached()) {
        if (state.tick - began >= patience) throw new Error(`Waited ${patience} ticks for ${String(goal)}.`);
        step();
      }
      return state.tick - began;
    },
    /** Runs until an actor, Pacman unless another is given, is square on a labelled spot. */
    untilAt(label: number, actor: Point = state.pacman) {
      const { x, y } = spot(label);
      return play.until(() => actor.x === x && actor.y === y);
    },
  };

  play.until('playBegan');
  events.length = 0;
  setup.ghosts?.forEach(({ at, facing }, id) => {
    const ghost = state.ghosts[id]!;
    if (at) Object.assign(ghost, spot(at));
    if (facing) ghost.direction = directionOf(facing);
  });
  return play;
}

export const range = (count: number, first = 0) => Array.from({ length: count }, (_, index) => first + index);
