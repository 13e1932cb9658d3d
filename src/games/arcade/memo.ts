// A ghost's memo holds two flags, and the exit that it has chosen for the next cell.
import type { Ghost } from '../../engine/state.ts';
import { type Direction, type MaybeDirection, NO_DIRECTION } from '../../maze/direction.ts';

const EXIT = 3;
export const MUST_REVERSE = 4;
export const MUST_EXIT_RIGHT = 8;
const CELL_SHIFT = 4;

/** Also clears both flags. */
export function planExit(ghost: Ghost, cell: number, exit: Direction): void {
  ghost.memo = ((cell + 1) << CELL_SHIFT) | exit;
}

export const plannedExit = ({ memo }: Ghost, cell: number): MaybeDirection =>
  memo >> CELL_SHIFT === cell + 1 ? ((memo & EXIT) as Direction) : NO_DIRECTION;
