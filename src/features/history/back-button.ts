// The history holds one entry for each press of Back that it would take to reach the title.
// They are added on the way in, during a tap: Chrome's Back skips entries that a page adds in answer to Back.
import { attempt } from '../../platform/attempt.ts';
import { isInstalledOnIos } from '../../platform/ios.ts';
import { isVisible } from '../../platform/page.ts';
import type { App } from '../../app/app.ts';
import { depthOf } from '../../app/state.ts';

const depthInHistory = (): number => (history.state as { depth?: number } | null)?.depth ?? 0;

/** Makes the browser's or Android's Back go where the arrow or Quit would. */
export function followBackButton(app: App): void {
  // A frame shares its history with the page around it. On iOS any entry turns a swipe from the edge into Back.
  if (self !== top || isInstalledOnIos()) return;
  /** From a `history.go` of ours until its `popstate`. */
  let awaitsOwnMove = false;
  let isGoingBack = false;
  let isLeaving = false;

  const matchHistory = (): void => {
    // A hidden page may be on its way elsewhere, and a move through the history would call that off.
    if (awaitsOwnMove || isGoingBack || isLeaving || !isVisible.get()) return;
    const surplus = depthInHistory() - depthOf(app.state);
    awaitsOwnMove = surplus > 0;
    if (awaitsOwnMove) return history.go(-surplus);
    // Safari rations new entries. The next change of screen tries again.
    for (let missing = -surplus; missing > 0; missing--)
      attempt(() => history.pushState({ depth: depthInHistory() + 1 }, ''));
  };

  addEventListener('popstate', () => {
    const presses = awaitsOwnMove ? 0 : depthOf(app.state) - depthInHistory();
    awaitsOwnMove = false;
    // Two quick presses may arrive as one. Nothing is added to the history between them.
    isGoingBack = true;
    for (let press = 0; press < presses; press++) app.dispatch({ type: 'back' });
    isGoingBack = false;
    matchHistory();
  });
  // Chromium gives the state of an entry that is added during a reload to the wrong entry.
  addEventListener('beforeunload', () => (isLeaving = true));
  addEventListener('pageshow', () => (isLeaving = false));
  isVisible.listen(matchHistory);
  // At once, too: a reload keeps the entries of the screen that it left.
  app.watch(depthOf, matchHistory);
}
