// Runs are recorded for the features that go back through them.
import { Recording } from '../engine/recording.ts';
import type { App, TickListener } from './app.ts';
import type { Run } from './run.ts';
import { runOf } from './state.ts';

const recordings = new WeakMap<Run, Recording>();

/** It begins when it is first asked for. A continued run's begins where that was taken up. */
export function recordingOf(run: Run): Recording {
  if (!recordings.has(run)) recordings.set(run, new Recording(run.controller));
  return recordings.get(run)!;
}

const record: TickListener = (run, _, input) => recordings.get(run)?.add(run.controller, input);

/** Records every run from now on. Calling it again changes nothing. */
export default function recordRuns(app: App): void {
  if (app.tickListeners.includes(record)) return;
  app.watch(runOf, (run) => run && recordingOf(run));
  app.tickListeners.push(record);
}
