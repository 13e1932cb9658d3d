import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { asShortDate } from '../../ui/as-date.ts';
import { useStore } from '../../ui/use-store.ts';
import { offerContinue } from './continuing.ts';
import { keepRuns } from './keep-runs.ts';
import { listSaves, savesRevision } from './saves.ts';

const SAVED_GAMES = lazyPanel('saves', 'Saved games', () => import('./saved-games.tsx'));

/** It names the date of a lone save that Continue does not offer, which is an earlier day's daily game. */
function SavedGamesKey({ app, listing }: AppProps<LoadedGame>): VNode | null {
  useStore(savesRevision);
  const isOffered = useStore(app.unfinished) !== undefined;
  const all = listSaves(listing.id);
  if (all.length === 0) return null;
  const day = all.length === 1 && !isOffered ? all[0]!.state.day : undefined;
  return (
    <button class="button" onClick={() => app.open(SAVED_GAMES)}>
      Saved games: {day === undefined ? all.length : asShortDate(day)}
    </button>
  );
}

export default {
  slots: { titleCardKeys: SavedGamesKey },
  start(app) {
    offerContinue(app);
    keepRuns(app);
  },
  load: () => import('./catch-up.ts'),
} satisfies Feature;
