// Keeps the canvas in step with the state: what is on it, whether it moves, and how fast.
import { effect } from 'nanostores';
import type { Game } from '../games/game.ts';
import { currentDay } from '../platform/current-day.ts';
import { isVisible } from '../platform/page.ts';
import { settings } from '../storage/settings.ts';
import type { App } from './app.ts';
import { demoPlayback, runPlayback } from './playbacks.ts';
import type { Run } from './run.ts';
import { type AppState, hasResult, isInPlay, panelOf, runOf, runRouteOf, shownGame } from './state.ts';

const COUNT_MS = 500;

const liveRunOf = (state: AppState): Run | undefined => (hasResult(state) ? undefined : runOf(state));

/** Behind a result plays the game that it is the result of. */
export const gameOnStage = (state: AppState): Game => (runOf(state) ?? shownGame(state)).game;

/** Whether a demo is on the screen and moving. */
export const isDemoRunning = (state: AppState): boolean =>
  !liveRunOf(state) && !panelOf(state) && isVisible.get() && !settings.get().demoStopped;

export function driveStage(app: App): void {
  const { runner } = app;
  let shown: Run | Game | undefined;
  let stopFollowingPace: (() => void) | undefined;

  function update(): void {
    const run = liveRunOf(app.state);
    const wanted = run ?? gameOnStage(app.state);
    if (wanted !== shown) {
      shown = wanted;
      // From a stop, the first frame is one tick whatever came before.
      runner.loop.stop();
      stopFollowingPace?.();
      stopFollowingPace = run?.pace?.listen(update);
      runner.show(run ? runPlayback(app, run) : demoPlayback(gameOnStage(app.state), restartDemo));
    }
    runner.loop.pace = run ? (settings.get().speed / 100) * (run.pace?.get() ?? 1) : 1;
    if (run ? isInPlay(app.state) && !runRouteOf(app.state)!.countdown : isDemoRunning(app.state))
      runner.loop.start();
    else runner.loop.stop();
  }

  function restartDemo(): void {
    shown = undefined;
    update();
  }

  effect([app.store, settings, isVisible], (state) => {
    // The demo behind a result is painted in a later task than the result, for a slow phone's sake.
    if (hasResult(state) && shown === runOf(state)) setTimeout(update);
    else update();
  });
  currentDay.listen(() => !liveRunOf(app.state) && gameOnStage(app.state).rules.isDaily && restartDemo());
  countDown(app);
}

function countDown(app: App): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  app.watch(
    (state) => runRouteOf(state)?.countdown,
    (count, before) => {
      clearTimeout(timer);
      if (count) timer = setTimeout(() => app.dispatch({ type: 'count' }), COUNT_MS);
      // A tap that resumes the game is not also an action.
      else if (before) runOf(app.state)?.input.cancelAction();
    },
  );
}
