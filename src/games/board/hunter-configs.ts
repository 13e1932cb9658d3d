import type { GhostConfig } from '../../engine/rules.ts';
import type { Point } from '../../engine/state.ts';
import { HUNTERS } from './hunters.ts';

/** All four come to a maze with fewer starts, and a crowd comes in fours. They set off `gapTicks` apart. */
export function hunterConfigs(starts: readonly Point[], speed: number, gapTicks: number): GhostConfig[] {
  return Array.from({ length: starts.length && Math.max(starts.length, HUNTERS.length) }, (_, id) => {
    const rank = id % HUNTERS.length;
    const kind = HUNTERS[rank]!;
    return { kind, strategy: kind, speed, start: starts[id % starts.length]!, delay: rank * gapTicks };
  });
}
