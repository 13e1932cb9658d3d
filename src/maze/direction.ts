/** Numbered so that `1 << direction` is the wall bit on that side of a cell. */
export type Direction = 0 | 1 | 2 | 3;

export const LEFT = 0;
export const UP = 1;
export const RIGHT = 2;
export const DOWN = 3;

export const DIRECTIONS: readonly Direction[] = [LEFT, UP, RIGHT, DOWN];
export const DIRECTION_NAMES = ['left', 'up', 'right', 'down'] as const;
export const STEP_X = [-1, 0, 1, 0] as const;
export const STEP_Y = [0, -1, 0, 1] as const;

export const NO_DIRECTION = -1;
export type MaybeDirection = Direction | typeof NO_DIRECTION;

/** A set of directions, one bit each. */
export type Directions = number;
export const ALL_DIRECTIONS: Directions = 15;

export const opposite = (direction: Direction): Direction => (direction ^ 2) as Direction;
export const bit = (direction: Direction): Directions => 1 << direction;
export const has = (set: Directions, direction: Direction): boolean => (set & (1 << direction)) !== 0;

const MEMBERS = Array.from({ length: ALL_DIRECTIONS + 1 }, (_, set) =>
  DIRECTIONS.filter((direction) => has(set, direction)),
);
export const members = (set: Directions): readonly Direction[] => MEMBERS[set]!;
