import type { Direction, MaybeDirection } from '../maze/direction.ts';

export const TICKS_PER_SECOND = 60;
/** A frame's time between two ticks is a whole number of these parts, because fractions allocate. */
export const TICK_PARTS = 1024;
export const seconds = (count: number): number => Math.round(count * TICKS_PER_SECOND);

export type Phase = 'ready' | 'playing' | 'dying' | 'cleared' | 'won' | 'over';

/** In pixels. A point is aligned with a cell when both are multiples of CELL. */
export interface Point {
  x: number;
  y: number;
}

export interface Actor extends Point {
  direction: Direction;
  /** Speed left over from earlier ticks, not yet enough for a pixel. */
  carry: number;
  /** Ticks until it may move again. */
  waitTicks: number;
}

export interface Pacman extends Actor {
  /** The turn to take at the first opening. */
  turn: MaybeDirection;
  /** A second turn, asked for just before the first could be taken. */
  nextTurn: MaybeDirection;
  /** Counts from the start of this life or level. It animates his mouth. */
  pixelsWalked: number;
}

/** Only a strong ghost kills and only a weak one can be eaten. */
export const GHOST_STATUSES = ['strong', 'weak', 'dying', 'dead', 'reborn'] as const;
export type GhostStatus = (typeof GHOST_STATUSES)[number];

export const GHOST_PLACES = ['maze', 'home', 'leaving', 'entering'] as const;
export type GhostPlace = (typeof GHOST_PLACES)[number];

export interface Ghost extends Actor {
  /** Its index in the level's list of ghosts. */
  readonly id: number;
  place: GhostPlace;
  status: GhostStatus;
  statusTicks: number;
  /** The name of the strategy that steers it while it is strong. */
  strategy: string;
  /** One number that its strategy may remember. */
  memo: number;
}

/** A reward that lies in the maze for a while. */
export interface Treat extends Point {
  kind: string;
  points: number;
  ticksLeft: number;
}

/** Figures of a whole run. No rule depends on them. */
export interface Stats {
  /** Ticks in which the actors could move. */
  playTicks: number;
  ghosts: number;
  /** The most that were eaten in one fright. */
  mostGhosts: number;
}

/** What one game's own rules remember. It is flat, so that it is copied and saved like the rest. */
export type OwnState = Record<string, number>;

/** Everything that changes in a game. Plain data: a copy of it plays on exactly as the original would. */
export interface GameState<Own extends OwnState = OwnState> {
  phase: Phase;
  /** Ticks spent in this phase. While playing, that is since this life or level began. */
  phaseTicks: number;
  /** Ticks since the game began. */
  tick: number;
  random: number;
  /** In a daily game, the date that it began on, in days since 1970. */
  day?: number;
  score: number;
  /** Counts the one in play. */
  lives: number;
  level: number;
  /** The maze's bytes, less what has been eaten. */
  cells: Uint8Array;
  /** How much must still be eaten to clear the level. */
  foodLeft: number;
  /** Ticks until weak ghosts are strong again. */
  frightTicks: number;
  /** Ghosts eaten since the last yummy. */
  ghostsEaten: number;
  /** Ticks for which all play stands still, as after a ghost is eaten. */
  holdTicks: number;
  pacman: Pacman;
  ghosts: Ghost[];
  treat: Treat | null;
  stats: Stats;
  own: Own;
}

export function copyState<Own extends OwnState>(state: GameState<Own>): GameState<Own> {
  return {
    ...state,
    cells: state.cells.slice(),
    pacman: { ...state.pacman },
    ghosts: state.ghosts.map((ghost) => ({ ...ghost })),
    treat: state.treat && { ...state.treat },
    stats: { ...state.stats },
    own: { ...state.own },
  };
}

export const hasEnded = ({ phase }: GameState): boolean => phase === 'over' || phase === 'won';
