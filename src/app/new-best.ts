import type { App } from './app.ts';
import type { Run } from './run.ts';

/** Calls `listener` in the tick in which a ranked run passes the best score, if there was one. */
export function onNewBest(app: App, listener: (run: Run) => void): void {
  let behind: Run | undefined;
  app.tickListeners.push((run) => {
    const isAhead = run.controller.state.score > run.bestBefore;
    if (isAhead && run === behind && run.isRanked && run.bestBefore > 0) listener(run);
    behind = isAhead ? undefined : run;
  });
}
