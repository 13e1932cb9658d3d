// What the app does when it is left alone: it leaves a result, and on the title shows each game's pages in turn.
import { computed, effect } from 'nanostores';
import type { App } from '../../app/app.ts';
import { loadGame } from '../../app/loaded-game.ts';
import { isDemoRunning } from '../../app/on-canvas.ts';
import { hasResult, isOnTitle, panelOf, type TitlePage } from '../../app/state.ts';
import { GAMES } from '../../games/list.ts';
import { isVisible } from '../../platform/page.ts';
import { isSharing } from '../../platform/share-sheet.ts';
import { hasFocus } from '../../platform/window-focus.ts';
import { bestScore } from '../../storage/scores.ts';
import { settings } from '../../storage/settings.ts';
import { stepAnimations } from './step-animations.ts';

const PAGE_SECONDS: Readonly<Record<TitlePage, number>> = { title: 10, cast: 8, scores: 6, demo: 20 };
const RESULT_SECONDS = 20;

export default function moveOnWhenIdle(app: App): void {
  const demoRuns = computed([app.store, isVisible, settings], isDemoRunning);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function secondsToWait(): number | undefined {
    const { state } = app;
    if (isOnTitle(state)) return demoRuns.get() ? PAGE_SECONDS[state.routes[0].page] : undefined;
    const isInPlainView = isVisible.get() && hasFocus.get() && !isSharing.get() && !panelOf(state);
    return hasResult(state) && isInPlainView ? RESULT_SECONDS : undefined;
  }

  function resetIdleTimer(): void {
    const seconds = secondsToWait();
    clearTimeout(timer);
    timer = seconds === undefined ? undefined : setTimeout(() => void moveOn(), seconds * 1000);
  }

  async function moveOn(): Promise<void> {
    if (document.activeElement?.matches('input')) return resetIdleTimer();
    const [{ shown, page }] = app.state.routes;
    const expired = timer;
    const following = GAMES[(GAMES.indexOf(shown.listing) + 1) % GAMES.length]!;
    const next = page === 'demo' ? await loadGame(following).catch(() => undefined) : undefined;
    // Somebody has come while it loaded.
    if (timer !== expired) return;
    app.dispatch({ type: 'idle', next });
    if (app.state.routes[0].page === 'scores' && bestScore(shown.listing.id) === 0)
      app.dispatch({ type: 'idle' });
  }

  effect([app.store, demoRuns, isVisible, hasFocus, isSharing], resetIdleTimer);
  for (const type of ['click', 'touchmove', 'keydown'])
    addEventListener(type, () => {
      app.dispatch({ type: 'active' });
      resetIdleTimer();
    });
  stepAnimations(demoRuns);
}
