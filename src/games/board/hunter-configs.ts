import type { GhostConfig } from '../../engine/rules.ts';
import type { Point } from '../../engine/state.ts';
import { HUNTERS } from './hunters.ts';

/** At least four ghosts, or one for each start, with the four kinds in turn. They set off `gapTicks` apart. */
export function hunterConfigs(starts: readonly Point[], speed: number, gapTicks: number): GhostConfig[] {
  return Array.from({ length: starts.length && Math.max(starts.length, HUNTERS.length) }, (_, id) => {
    const rank = id % HUNTERS.length;
    const kind = HUNTERS[rank]!;
    return { kind, strategy: kind, speed, start: starts[id % starts.length]!, delay: rank * gapTicks };
  });
}
