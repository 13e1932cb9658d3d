import { cellOf } from '../../engine/movement.ts';
import type { Ghost } from '../../engine/state.ts';
import { elroyOf } from './elroy.ts';
import type { ArcadeGame } from './own-state.ts';
import { ELROY_BOOST, levelRow } from './table.ts';
import { isTunnel } from './zones.ts';

export const pacmanSpeed = ({ state }: ArcadeGame): number | undefined =>
  state.frightTicks > 0 ? levelRow(state.level).pacmanFrightSpeed : undefined;

export function ghostSpeed(game: ArcadeGame, ghost: Ghost, usual: number): number {
  const { maze, state } = game;
  if (ghost.place !== 'maze' || ghost.status === 'dead') return usual;
  if (isTunnel(maze, cellOf(maze, ghost))) return levelRow(state.level).tunnelSpeed;
  return ghost.strategy === 'red' && ghost.status === 'strong' ? usual + elroyOf(game) * ELROY_BOOST : usual;
}
