// Where the player is, and the one function that changes it. Nothing here touches the page.
import type { ComponentType } from 'preact';
import type { App } from './app.ts';
import type { Link } from './link.ts';
import type { LoadedGame } from './loaded-game.ts';
import type { Run } from './run.ts';

export type TitlePage = 'title' | 'cast' | 'scores' | 'demo';
export type RunStatus = 'ready' | 'playing' | 'paused' | 'over' | 'won';

export interface TitleRoute {
  readonly kind: 'title';
  /** The game that is shown, which is the one that Play and every other key act on. */
  readonly shown: LoadedGame;
  readonly page: TitlePage;
}

export interface RunRoute {
  readonly kind: 'run';
  readonly run: Run;
  readonly status: RunStatus;
  /** The number on the screen before play goes on, or else 0. */
  readonly countdown: number;
}

/** A page that covers the route under it. */
export interface PanelRoute {
  readonly kind: 'panel';
  /** Its `data-screen`. */
  readonly name: string;
  readonly title: string;
  /** Which one, where there are many of its name. */
  readonly id?: string;
  readonly Body: ComponentType<{ app: App; route: PanelRoute }>;
}

export type Route = TitleRoute | RunRoute | PanelRoute;

export interface AppState {
  /** Back leaves the last. There is at most one run. */
  readonly routes: readonly [TitleRoute, ...(RunRoute | PanelRoute)[]];
  /** The game last picked or played. An idle title moves on from it. */
  readonly chosen: LoadedGame;
  readonly link: Link;
}

export type Action =
  /** With a link, also takes up that link's seed and challenge. */
  | { readonly type: 'choose'; readonly game: LoadedGame; readonly link?: Link | undefined }
  | { readonly type: 'open' | 'close'; readonly panel: PanelRoute }
  | { readonly type: 'replacePanel'; readonly panel: PanelRoute; readonly by: PanelRoute }
  /** `replaceRun` puts a later state in place of a run that stands still. */
  | { readonly type: 'play' | 'continue' | 'replaceRun'; readonly run: Run }
  | { readonly type: 'gameMoved'; readonly run: Run; readonly status: 'ready' | 'playing' }
  | { readonly type: 'gameEnded'; readonly run: Run; readonly status: 'over' | 'won' }
  /** Nobody has done anything for a while. After its last page the title shows `next`. */
  | { readonly type: 'idle'; readonly next?: LoadedGame | undefined }
  | { readonly type: 'pause' | 'resume' | 'count' | 'quit' | 'back' | 'hidden' | 'active' };

const TITLE_PAGES: readonly TitlePage[] = ['title', 'cast', 'scores', 'demo'];
const COUNT_FROM = 3;

const titleOf = (shown: LoadedGame, page: TitlePage = 'title'): TitleRoute => ({
  kind: 'title',
  shown,
  page,
});

export const firstState = (game: LoadedGame, link: Link): AppState => ({
  routes: [titleOf(game)],
  chosen: game,
  link,
});

export const shownGame = ({ routes }: AppState): LoadedGame => routes[0].shown;

const isRun = (route: Route): route is RunRoute => route.kind === 'run';

export const runRouteOf = ({ routes }: AppState): RunRoute | undefined => routes.find(isRun);

export const runOf = (state: AppState): Run | undefined => runRouteOf(state)?.run;

export function panelOf({ routes }: AppState): PanelRoute | undefined {
  const top = routes.at(-1)!;
  return top.kind === 'panel' ? top : undefined;
}

/** The value of `data-screen`. */
export const screenOf = (state: AppState): string =>
  panelOf(state)?.name ?? runRouteOf(state)?.status ?? 'attract';

const hasStatus = (state: AppState, ...statuses: (RunStatus | undefined)[]): boolean =>
  statuses.includes(runRouteOf(state)?.status);

export const isInPlay = (state: AppState): boolean => hasStatus(state, 'ready', 'playing');
export const isPaused = (state: AppState): boolean => hasStatus(state, 'paused');
export const hasResult = (state: AppState): boolean => hasStatus(state, 'over', 'won');
export const isOnTitle = ({ routes }: AppState): boolean => routes.length === 1;

/** How many presses of Back it takes to reach the title. The first only pauses a game. */
export const depthOf = (state: AppState): number => state.routes.length - 1 + Number(isInPlay(state));

/** Returns the same object if the action means nothing here. */
export function nextState(state: AppState, action: Action): AppState {
  const [title, ...above] = state.routes;
  const current = runRouteOf(state);
  const withRoutes = (routes: typeof above, first = title): AppState => ({
    ...state,
    routes: [first, ...routes],
  });
  const withRun = (changes: Partial<RunRoute>): AppState =>
    withRoutes(above.map((route) => (route === current ? { ...route, ...changes } : route)));

  switch (action.type) {
    case 'choose':
      return choose(state, action.game, action.link);
    case 'open': {
      if (panelOf(state)?.name === action.panel.name) return state;
      const paused = nextState(state, { type: 'pause' });
      return { ...paused, routes: [...paused.routes, action.panel] };
    }
    case 'close':
      return panelOf(state) === action.panel ? withRoutes(above.slice(0, -1)) : state;
    case 'replacePanel':
      return panelOf(state) === action.panel ? withRoutes([...above.slice(0, -1), action.by]) : state;
    case 'play':
    case 'continue': {
      const { run, type } = action;
      const route: RunRoute = {
        kind: 'run',
        run,
        status: 'ready',
        countdown: type === 'play' ? 0 : COUNT_FROM,
      };
      const chosen = title.shown === state.chosen ? state : choose(state, title.shown);
      return { ...chosen, routes: [titleOf(title.shown), ...run.returnsTo, route] };
    }
    case 'replaceRun':
      return current?.run.id === action.run.id && (isPaused(state) || current.countdown > 0)
        ? withRun({ run: action.run })
        : state;
    case 'gameMoved':
      return current?.run === action.run && isInPlay(state) && current.status !== action.status
        ? withRun({ status: action.status, countdown: 0 })
        : state;
    case 'gameEnded':
      return current?.run === action.run && !hasResult(state)
        ? withRun({ status: action.status, countdown: 0 })
        : state;
    case 'pause':
      return isInPlay(state) ? withRun({ status: 'paused', countdown: 0 }) : state;
    case 'resume':
      return screenOf(state) === 'paused' ? withRun({ status: 'ready', countdown: COUNT_FROM }) : state;
    case 'count':
      return current?.countdown ? withRun({ countdown: current.countdown - 1 }) : state;
    case 'quit':
      return current ? withRoutes(above.slice(0, above.indexOf(current))) : state;
    case 'back':
      if (isInPlay(state)) return nextState(state, { type: 'pause' });
      return isOnTitle(state) ? state : withRoutes(above.slice(0, -1));
    case 'hidden':
      return isOnTitle(state) ? withRoutes([], titleOf(state.chosen)) : nextState(state, { type: 'pause' });
    case 'active':
      return title.page === 'title' ? state : withRoutes(above, titleOf(title.shown));
    case 'idle': {
      if (hasResult(state) && !panelOf(state)) return nextState(state, { type: 'quit' });
      if (!isOnTitle(state)) return state;
      const page = TITLE_PAGES[TITLE_PAGES.indexOf(title.page) + 1];
      // A challenge stays up, or a tap would start another game and end it.
      const next = page || state.link.beat !== undefined ? undefined : action.next;
      return withRoutes([], titleOf(next ?? title.shown, page));
    }
  }
}

function choose(state: AppState, game: LoadedGame, link = state.link): AppState {
  // A challenge, seed and all, is for one game.
  const isChallengeOver = link.beat !== undefined && link.game !== game.listing;
  return {
    routes: [titleOf(game)],
    chosen: game,
    link: { ...(!isChallengeOver && link), game: game.listing },
  };
}
