import type { VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { asShortDate } from '../../ui/as-date.ts';
import { useStore } from '../../ui/use-store.ts';
import { listSaves } from './saves.ts';

const SAVED_GAMES = lazyPanel('saves', 'Saved games', () => import('./saved-games.tsx'));

/** It names the date of a lone save that Continue does not offer, which is an earlier day's daily game. */
export default function SavedGamesKey({ app, listing }: AppProps<LoadedGame>): VNode {
  const isOffered = useStore(app.unfinished) !== undefined;
  const all = listSaves(listing.id);
  const day = all.length === 1 && !isOffered ? all[0]!.state.day : undefined;
  return (
    <button class="button" onClick={() => app.open(SAVED_GAMES)}>
      Saved games: {day === undefined ? all.length : asShortDate(day)}
    </button>
  );
}
