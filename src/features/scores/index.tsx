import type { VNode } from 'preact';
import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { bestScore, scoresRevision } from '../../storage/scores.ts';
import { Button } from '../../ui/button.tsx';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';

const SCORES = lazyPanel('scores', 'Best scores', () => import('./scores-page.tsx'));
const Place = lazy('Your place', () => import('./place.tsx'));

function Best({ listing }: LoadedGame): VNode | null {
  useStore(scoresRevision);
  const best = bestScore(listing.id);
  if (best === 0) return null;
  return (
    <p id="record" class="bright">
      <Icon name="trophy" />
      <span>{best}</span>
    </p>
  );
}

export default {
  slots: {
    titleLines: Best,
    resultLines: Place,
    gameKeys: ({ app }) => <Button label="Scores" icon="trophy" onPress={() => app.open(SCORES)} />,
  },
  load: Place.preload,
} satisfies Feature;
