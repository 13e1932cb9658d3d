import type { App } from '../../app/app.ts';
import { replaceAddress } from '../../app/link-address.ts';
import { withoutPunctuation } from '../../app/link.ts';
import { type AppState, panelOf, type PanelRoute } from '../../app/state.ts';
import { attempt } from '../../platform/attempt.ts';
import { mazeRoute } from './maze-route.ts';
import { MAZE_LINK, MAZE_LIST, OPEN_MAZE } from './routes.ts';

const openMazeOf = ({ routes }: AppState): string | undefined =>
  routes.findLast((route): route is PanelRoute => route.kind === 'panel' && route.name === 'maze')?.id;

/** A link leads where it says, even in a tab that had a maze open. */
const isNewVisit = (): boolean =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type ===
  'navigate';

function openMaze(app: App, id: string): void {
  const panel = panelOf(app.state);
  if (panel?.name === 'maze') return app.dispatch({ type: 'replacePanel', panel, by: mazeRoute(id) });
  app.open(MAZE_LIST);
  app.open(mazeRoute(id));
}

function openLink(app: App, address: string): void {
  const url = new URL(address);
  const fragment = url.hash;
  if (!fragment.startsWith(MAZE_LINK)) return;
  // Left in the history, the maze would open again on the way back.
  replaceAddress(location.href.split('#')[0]!);
  openMaze(app, withoutPunctuation(fragment));
}

/** Opens the maze that a link holds, or that was open before a reload. */
export default function followLinks(app: App): void {
  // Where storage is blocked, a reload opens the title instead.
  const reopened = !isNewVisit() && attempt(() => sessionStorage.getItem(OPEN_MAZE));
  if (reopened) openMaze(app, reopened);
  openLink(app, location.href);
  addEventListener('hashchange', ({ newURL }) => openLink(app, newURL));
  app.watch(openMazeOf, (id) =>
    attempt(() => {
      sessionStorage.removeItem(OPEN_MAZE);
      if (id) sessionStorage.setItem(OPEN_MAZE, id);
    }),
  );
}
