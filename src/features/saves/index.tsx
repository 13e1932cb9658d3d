import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';
import { loadOpener, offerContinue } from './continuing.ts';
import { keepRuns } from './keep-runs.ts';
import { listSaves, savesRevision } from './saves.ts';

const SavedGamesKey = lazy('The list of saved games', () => import('./saved-games-key.tsx'));

function KeyIfSaved(props: AppProps<LoadedGame>): VNode | null {
  useStore(savesRevision);
  return listSaves(props.listing.id).length > 0 ? <SavedGamesKey {...props} /> : null;
}

export default {
  slots: { titleCardKeys: KeyIfSaved },
  start(app) {
    offerContinue(app);
    keepRuns(app);
  },
  load: () => loadOpener().then(() => import('./catch-up.ts')),
} satisfies Feature;
