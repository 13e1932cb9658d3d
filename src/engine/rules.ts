import type { Direction, Directions } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import type { GameEvent } from './events.ts';
import type { GameController } from './game-controller.ts';
import type { TickInput } from './input.ts';
import type { Ghost, OwnState, Point } from './state.ts';

/**
 * Picks one of `exits` for a ghost that is aligned with a cell. The way back is among them only at a dead end.
 * It has a method's type because methods are bivariant, so a Strategy<Own> is also a plain Strategy.
 */
export type Strategy<Own extends OwnState = OwnState> = {
  choose(game: GameController<Own>, ghost: Ghost, exits: Directions): Direction;
}['choose'];

export interface GhostConfig {
  /** Which character it is, for the rules and the pictures. */
  readonly kind: string;
  readonly strategy: string;
  readonly speed: number;
  readonly start: Point;
  /** Where it is revived. Its start, unless given. */
  readonly respawnPoint?: Point;
  /** Ticks for which it waits at its start, in the house or out of it. */
  readonly delay?: number;
}

/** The numbers of one level. Speeds are in the units of PIXEL_PER_TICK. */
export interface Level {
  /** The maze's own start, unless given. */
  readonly pacmanStart?: Point;
  readonly pacmanSpeed: number;
  readonly weakSpeed: number;
  readonly frightTicks: number;
  /** The pause after this level, if it is not the rules' usual one. */
  readonly clearedTicks?: number;
  readonly ghosts: readonly GhostConfig[];
}

/** A goal other than eating: go to a point and give an input there. */
export interface Objective {
  readonly at: Point;
  readonly input: TickInput;
}

/** Where a game's own rules plug in. */
export interface Hooks<Own extends OwnState> {
  /** Called as each event happens, before the tick goes on. */
  onEvent?(game: GameController<Own>, event: GameEvent): void;
  /** Called once in each tick of play, before anyone moves. */
  onTick?(game: GameController<Own>, input: TickInput): void;
  /** Called once in each tick of the pause after a cleared level. */
  onClearedTick?(game: GameController<Own>): void;
  /** Overrides the speed that the level's numbers give Pacman. */
  pacmanSpeed?(game: GameController<Own>): number | undefined;
  /** Overrides the speed that the level's numbers give a ghost. */
  ghostSpeed?(game: GameController<Own>, ghost: Ghost, usual: number): number;
  /** Overrides whether a ghost that is waiting in the house leaves now. Usually it does after its delay. */
  ghostMayLeave?(game: GameController<Own>, ghost: Ghost, usual: boolean): boolean;
  /** Whether a ghost within touch distance still misses Pacman. Asked at every pixel. */
  ghostMisses?(game: GameController<Own>, ghost: Ghost): boolean;
  /** Overrides whether Pacman can turn or walk that way from where he is. Asked at every pixel. */
  pacmanMayGo?(game: GameController<Own>, direction: Direction, usual: boolean): boolean;
  /** Called after each pixel that Pacman walks, before he eats, meets or turns. */
  onPacmanStep?(game: GameController<Own>): void;
  /** Replaces clearing the level when the last food is eaten. */
  onFoodGone?(game: GameController<Own>): void;
  /** What the player must do next. Only the autopilot asks. */
  objective?(game: GameController<Own>): Objective | undefined;
  /** For how many cells Action would carry Pacman through the wall on this side of a cell, or 0. For the autopilot. */
  shortcut?(game: GameController<Own>, cell: number, way: Direction): number;
}

/** A game: a table of numbers, its ghosts' strategies and a few rules of its own. */
export interface Rules<Own extends OwnState = OwnState> extends Hooks<Own> {
  readonly lives: number;
  /** Clearing this level wins. Without it, levels go on for ever. */
  readonly lastLevel?: number;
  /** The bits of the food that must be eaten to clear a level. Dots and yummies, unless given. */
  readonly mustEat?: number;
  /** An eaten ghost dies on the spot, then walks home. Without this, it is at its respawn point at once. */
  readonly walkHome?: { readonly dyingTicks: number; readonly speed: number };
  /** The ghosts eaten on one yummy score `ghosts` in order. The last number repeats. */
  readonly points: { readonly dot: number; readonly yummy: number; readonly ghosts: readonly number[] };
  /** Pacman meets a ghost or a treat when their middles are at most this many pixels apart. */
  readonly touchDistance: number;
  /** Food is eaten within this many pixels of Pacman's centre, across plus down. 4, unless given. */
  readonly eatDistance?: number;
  readonly ticks: {
    readonly ready: number;
    readonly dying: number;
    readonly cleared: number;
    /** All play stands still for this long when a ghost is eaten. */
    readonly ghostEaten: number;
    /** A ghost that appears in the maze waits this long, harmless. */
    readonly reborn: number;
  };
  readonly strategies: Readonly<Record<string, Strategy<Own>>>;
  /** The initial value of `state.own`. */
  readonly own: Own;
  /** A daily game keeps the day that it is started with, and its mazes follow from that. */
  readonly isDaily?: boolean;
  /** Levels count from 1. */
  maze(level: number, day?: number): Maze;
  level(level: number, maze: Maze): Level;
}
