import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';

const VerdictLine = lazy('The verdict', () => import('./verdict-line.tsx'));
const ShareKey = lazy('Share', () => import('./share-key.tsx'));

function Challenge({ app, listing }: AppProps<LoadedGame>): VNode | null {
  const { game, beat, speed = 100 } = app.state.link;
  if (game !== listing || beat === undefined) return null;
  return (
    <p class="bright">
      <Icon name="target" />
      Challenge: beat {beat}
      {speed !== 100 && <small> made at {speed}% speed</small>}
    </p>
  );
}

export default {
  slots: { titleLines: Challenge, resultLines: VerdictLine, scoreKeys: ShareKey },
  load: () => VerdictLine.preload().then(ShareKey.preload),
} satisfies Feature;
