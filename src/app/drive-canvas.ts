// Keeps the canvas in step with the state: what is on it, whether it moves, and how fast.
import { effect } from 'nanostores';
import type { Game } from '../games/game.ts';
import { currentDay } from '../platform/current-day.ts';
import { isVisible } from '../platform/page.ts';
import { settings } from '../storage/settings.ts';
import type { App } from './app.ts';
import { gameOnCanvas, isDemoRunning, liveRunOf } from './on-canvas.ts';
import { demoPlayback, runPlayback } from './playbacks.ts';
import type { Run } from './run.ts';
import { hasResult, isInPlay, runOf, runRouteOf } from './state.ts';

const COUNT_MS = 500;

export function driveCanvas(app: App): void {
  const { runner } = app;
  let shown: Run | Game | undefined;
  let stopFollowingPace: (() => void) | undefined;

  function update(): void {
    const run = liveRunOf(app.state);
    const wanted = run ?? gameOnCanvas(app.state);
    if (wanted !== shown) {
      shown = wanted;
      // From a stop, the first frame is one tick whatever came before.
      runner.loop.stop();
      stopFollowingPace?.();
      stopFollowingPace = run?.pace?.listen(update);
      runner.show(run ? runPlayback(app, run) : demoPlayback(gameOnCanvas(app.state), restartDemo));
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
  currentDay.listen(() => !liveRunOf(app.state) && gameOnCanvas(app.state).rules.isDaily && restartDemo());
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
