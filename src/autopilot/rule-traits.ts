import { GameController } from '../engine/game-controller.ts';
import { cellOf, PIXEL_PER_TICK, pointOf } from '../engine/movement.ts';
import { copyState } from '../engine/state.ts';
import { LEFT, members, UP } from '../maze/direction.ts';
import { CELL } from '../maze/maze.ts';
import { isPerpendicular } from './route.ts';

/** What a game's hooks do that cannot be read from its numbers. */
export interface RuleTraits {
  /** How long Pacman takes to cross an empty cell. */
  readonly walkingTicks: number;
  /** How long a dot holds him up. */
  readonly chewingTicks: number;
  /** Whether he may turn short of a cell's middle, and so save half a cell. */
  readonly cutsCorners: boolean;
  /** The bits that a yummy sets in a ghost's memo. */
  readonly yummyMemo: number;
}

/** Finds each trait by trying it on a copy of the game. */
export function measureTraits({ rules, state, maze, exitMaps, level }: GameController): RuleTraits {
  const copy = new GameController(rules, copyState({ ...state, random: 0 }));
  const { pacman, ghosts } = copy.state;
  const cell = cellOf(maze, pacman);
  const { x, y } = pointOf(maze, cell);
  const cutsCorners = members(exitMaps.pacman[cell]!).some((way) => {
    Object.assign(
      pacman,
      isPerpendicular(way, LEFT) ? { x: x + 1, y, direction: LEFT } : { x, y: y + 1, direction: UP },
    );
    return copy.pacman.canGo(way);
  });
  pacman.waitTicks = 0;
  if (state.foodLeft > 0) copy.emit({ type: 'dotConsumed', cell });
  const chewingTicks = pacman.waitTicks;
  const ghost = ghosts.find(({ place, status }) => place === 'maze' && status === 'strong');
  if (ghost) ghost.memo = 0;
  copy.emit({ type: 'yummyConsumed', cell });
  const walkingTicks = (CELL * PIXEL_PER_TICK) / level.pacmanSpeed;
  return { walkingTicks, chewingTicks, cutsCorners, yummyMemo: ghost?.memo ?? 0 };
}
