import { atom } from 'nanostores';
import { Recording } from '../../engine/recording.ts';
import type { Flow } from '../flow.ts';

/** Of the run in play, or the one that has just ended. A continued run's begins where it was taken up. */
export const recording = atom<Recording | undefined>();

export function recordRuns(flow: Flow): void {
  flow.run.subscribe((run) => recording.set(run && new Recording(run.controller)));
  // `get` on an atom that nobody listens to makes garbage.
  flow.tickListeners.push(({ controller }, input) => recording.value!.add(controller, input));
}
