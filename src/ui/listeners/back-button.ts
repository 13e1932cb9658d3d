// The history holds one entry for each press of Back that it would take to reach the bare title.
// They are added on the way in, during a tap: Chrome's Back skips entries that a page adds in answer to Back.
import { attempt } from '../../platform/attempt.ts';
import { isVisible } from '../../platform/page.ts';
import { type Flow, isInPlay } from '../flow.ts';

function depthOf({ screen, panel }: Flow): number {
  const steps = isInPlay(screen.get()) ? 2 : screen.get() === 'attract' ? 0 : 1;
  // One maze's panel lies over the list of them.
  return steps + (panel.get() === 'maze' ? 2 : panel.get() ? 1 : 0);
}

const depthInHistory = (): number => (history.state as { depth?: number } | null)?.depth ?? 0;

function stepBack(flow: Flow): void {
  if (flow.panel.get()) flow.panel.set(undefined);
  else if (isInPlay(flow.screen.get())) flow.pause();
  else flow.goHome();
}

/** Makes the browser's or Android's Back close a panel, pause a game, or go to the menu. */
export function followBackButton(flow: Flow): void {
  // A frame shares its history with the page around it, whose Back this is.
  if (self !== top) return;
  let isRewinding = false;
  let isLeaving = false;

  const matchHistory = (): void => {
    // A hidden page may be on its way elsewhere, and a move through the history would call that off.
    if (isRewinding || isLeaving || !isVisible.get()) return;
    const surplus = depthInHistory() - depthOf(flow);
    isRewinding = surplus > 0;
    if (isRewinding) return history.go(-surplus);
    // Safari rations new entries. The next change of screen tries again.
    for (let missing = -surplus; missing > 0; missing--)
      attempt(() => history.pushState({ depth: depthInHistory() + 1 }, ''));
  };

  addEventListener('popstate', () => {
    if (!isRewinding && depthInHistory() < depthOf(flow)) stepBack(flow);
    isRewinding = false;
    matchHistory();
  });
  // Chromium gives the state of an entry that is added during a reload to the wrong entry.
  addEventListener('beforeunload', () => (isLeaving = true));
  addEventListener('pageshow', () => (isLeaving = false));
  flow.screen.listen(matchHistory);
  flow.panel.listen(matchHistory);
  // At once, too: a reload keeps the entries of the screen that it left.
  isVisible.subscribe(matchHistory);
}
