// The timer that switches the ghosts between scatter and chase.
import type { ArcadeGame } from './own-state.ts';
import { orderReversal } from './reversals.ts';
import { levelRow } from './table.ts';

export const isScattering = ({ state }: ArcadeGame): boolean => state.own.wave % 2 === 0;

export function advanceWaves(game: ArcadeGame): void {
  const { own, level, frightTicks } = game.state;
  const length = levelRow(level).waveTicks[own.wave];
  if (length === undefined || frightTicks > 0 || own.waveTicks++ < length) return;
  own.wave++;
  own.waveTicks = 1;
  orderReversal(game);
}
