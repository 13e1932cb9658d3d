import { effect } from 'nanostores';
import { reachLevel } from '../../platform/storage/reached.ts';
import type { Flow } from '../flow.ts';

/** Keeps the highest level that a person has begun in each game. */
export function noteLevels(flow: Flow): void {
  effect([flow.run, flow.hud.level], (run) => {
    if (run && !run.setup.trial) reachLevel(run.listing.id, run.controller.state.level);
  });
}
