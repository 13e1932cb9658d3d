import type { GameController } from '../engine/game-controller.ts';
import { type GameState, type Ghost, type OwnState, type Point, seconds } from '../engine/state.ts';
import { DIRECTION_NAMES } from '../maze/direction.ts';
import type { SpriteSheet } from './sprite-sheet.ts';

/** Draws named sprites, each centred on the cell-sized box at a point. Frame numbers wrap around. */
export interface Brush {
  /** Whether anything may blink. */
  readonly mayFlash: boolean;
  draw(sprite: string, frame: number, at: Point, dx?: number, dy?: number): void;
  /** Draws the frame that lies a share, from 0 to 1, of the way through an animation. */
  drawProgress(sprite: string, share: number, at: Point): void;
}

/** Walls with clean outlines and rounded corners. */
export interface OutlinedWalls {
  /** Pixels from the middle of a corridor to its wall. */
  readonly clearance: number;
  readonly cornerRadius: number;
  /** The colour of each pixel of depth into a wall. The last fills the rest. */
  readonly shades: readonly string[];
}

/** The colours of the page around the maze. */
export interface Palette {
  readonly floor: string;
  readonly accent: string;
  readonly fright: string;
}

/**
 * How a game looks, as data and functions that need no browser. Its sheets hold at least `dot`, `yummy`,
 * Pacman's sprites and one for each kind of treat.
 */
export interface Look<Own extends OwnState = OwnState> {
  readonly palette: Palette;
  /** A sprite in a later sheet replaces one of the same name. */
  readonly sheets: readonly SpriteSheet[];
  /** The sprite that plays on the spot of an event, by the event's name. */
  readonly effects: Readonly<Record<string, string>>;
  walls(level: number): OutlinedWalls;
  drawGhost(brush: Brush, game: GameController<Own>, ghost: Ghost, at: Point): void;
}

/** The names of a sprite's four facings, by direction. */
export const facings = (sprite: string): readonly string[] =>
  DIRECTION_NAMES.map((name) => `${sprite}.${name}`);

export const EYES = facings('eyes');

const FRIGHT_WARNING_TICKS = seconds(2);
/** Half a blink. WCAG allows three flashes a second. */
const BLINK_TICKS = 14;

/** Alternates while `ticksLeft` runs down, or stays true for players who want no flashing. */
export const blinks = (brush: Brush, ticksLeft: number): boolean =>
  !brush.mayFlash || Math.floor(ticksLeft / BLINK_TICKS) % 2 === 0;

/** Whether weak ghosts should show, at this moment, that their fright is nearly over. */
export const showsFrightEnding = (brush: Brush, { frightTicks }: GameState): boolean =>
  frightTicks < FRIGHT_WARNING_TICKS && blinks(brush, frightTicks);
