import marksSheet from '../../assets/sprites/marks.sprites';
import type { GameController } from '../engine/game-controller.ts';
import { type GameState, type Ghost, type OwnState, type Point, seconds } from '../engine/state.ts';
import { type Direction, DIRECTION_NAMES } from '../maze/direction.ts';
import type { Maze } from '../maze/maze.ts';
import type { SpriteSheet } from './sprite-sheet.ts';

/** Draws named sprites, each centred on the cell-sized box at a point. Frame numbers wrap around. */
export interface Brush {
  /** Whether anything may blink. */
  readonly mayFlash: boolean;
  /** Whether anything may float, sway, shake or circle for show. */
  readonly mayMove: boolean;
  draw(sprite: string, frame: number, at: Point, dx?: number, dy?: number, scale?: number): void;
  /** Draws an animation's frame at `progress`, from 0 to 1. */
  drawProgress(sprite: string, progress: number, at: Point): void;
  /** A rectangle, in pixels from the maze's top left corner. The colour is in hex, and may have an opacity. */
  fill(colour: string, left: number, top: number, width: number, height: number): void;
}

/** Walls with clean outlines and rounded corners. */
export interface OutlinedWalls {
  /** Pixels from the middle of a corridor to its wall. */
  readonly clearance: number;
  readonly cornerRadius: number;
  /** The colour of each pixel of depth into a wall. The last fills the rest. */
  readonly shades: readonly string[];
}

/** A maze in which every cell, wall or floor, is a frame of a 16x16 sprite with no clear pixels. */
export interface TiledWalls {
  tileAt(maze: Maze, cell: number): readonly [sprite: string, frame: number];
}

/** The floor of an outlined maze, and the colours of the page around it. */
export interface Palette {
  readonly floor: string;
  /** For a plain outline, on a maze whose walls are too thin for the game's own. */
  readonly wall: string;
  readonly accent: string;
  readonly fright: string;
}

/** A game's own style for the moments that src/view/effects shows. */
export interface EffectStyle {
  /** The sprite whose frames fly out of a burst. */
  readonly bits: string;
  /** How hard they fall. Below 0 they float up. */
  readonly gravity?: number;
  /** The colour of the wave for a clear or a new best, where the accent would not show on the walls. */
  readonly triumph?: string;
  /** Puts a dark disc behind Pacman, for a floor on which he would not be the first thing seen. */
  readonly hasHalo?: boolean;
  /** The hardest shake, in CSS pixels. */
  readonly shake?: number;
  /** The sprite that plays on the spot of an event, by the event's name. */
  readonly sprites?: Readonly<Record<string, string>>;
}

/**
 * How a game looks, as data and functions that need no browser. Its sheets hold at least `dot`, `yummy`,
 * Pacman's sprites and one for each kind of treat.
 */
export interface Look<Own extends OwnState = OwnState> {
  readonly palette: Palette;
  /** A sprite in a later sheet replaces one of the same name. */
  readonly sheets: readonly SpriteSheet[];
  readonly effects: EffectStyle;
  /** How many times larger to draw points and the turn arrow, on a maze with many cells. */
  readonly symbolScale?: number;
  /** Shows only this many cells across and down, and follows Pacman. */
  readonly cellsInView?: number;
  /** Leaves the ghosts on the screen throughout a death. */
  readonly freezesOnDeath?: boolean;
  /** Draws the door of the ghosts' house itself, in place of a plain bar. */
  readonly drawsDoor?: boolean;
  walls(level: number): OutlinedWalls | TiledWalls;
  /**
   * What never moves, painted over the walls on whole pixels. It is left out wherever the walls are plain.
   * A large maze is painted a part at a time: `cells` are that part and the two cells round it, in order.
   */
  paintScenery?(brush: Brush, game: GameController<Own>, cells: readonly number[]): void;
  /** Like scenery, but for what a player must see, so it is painted in any style of wall. */
  paintSigns?(brush: Brush, maze: Maze, cells: readonly number[]): void;
  /** Drawn in each frame, under the actors. */
  drawUnder?(brush: Brush, game: GameController<Own>): void;
  drawGhost(brush: Brush, game: GameController<Own>, ghost: Ghost, at: Point): void;
  /** Whether a deadly ghost is dashing or about to, so that it gets a badge. */
  isDashing?(game: GameController<Own>, ghost: Ghost): boolean;
  /** Draws a marker at the edge of the view for a ghost that is off screen in that direction. */
  drawMarker?(brush: Brush, game: GameController<Own>, ghost: Ghost, at: Point, direction: Direction): void;
  /** Drawn in each frame, over everything: an aura, say, or a whole picture between levels. */
  drawOver?(brush: Brush, game: GameController<Own>, pacmanAt: Point): void;
}

/** The names of a sprite's four facings, by direction. */
export const facings = (sprite: string): readonly string[] =>
  DIRECTION_NAMES.map((name) => `${sprite}.${name}`);

/** The turn arrow that most games use. It is part of the first load. */
export const COMMON_SHEET: SpriteSheet = marksSheet;

export const EYES = facings('eyes');

export const isDeadly = ({ status, place }: Ghost): boolean => status === 'strong' && place === 'maze';

const FRIGHT_WARNING_TICKS = seconds(2);
/** Half a blink. WCAG allows three flashes a second, which this reaches at the highest game speed. */
const BLINK_TICKS = 15;

/** Alternates while `ticksLeft` runs down, or stays true for players who want no flashing. */
export const isBlinkOn = (brush: Brush, ticksLeft: number): boolean =>
  !brush.mayFlash || Math.floor(ticksLeft / BLINK_TICKS) % 2 === 0;

export const isFrightEnding = ({ frightTicks }: GameState): boolean => frightTicks < FRIGHT_WARNING_TICKS;

/** Whether weak ghosts should show, at this moment, that their fright is nearly over. */
export const showsFrightEnding = (brush: Brush, state: GameState): boolean =>
  isFrightEnding(state) && isBlinkOn(brush, state.frightTicks);
