import { effect } from 'nanostores';
import { mergeRecord } from '../../platform/storage/kind.ts';
import { REACHED } from '../../platform/storage/reached.ts';
import type { Flow } from '../flow.ts';

/** Keeps the highest level that a person has begun in each game. */
export function noteLevels(flow: Flow): void {
  effect([flow.run, flow.hud.level], (run) => {
    if (run && !run.setup.trial)
      mergeRecord(REACHED, `reached:${run.listing.id}`, { level: run.controller.state.level });
  });
}
