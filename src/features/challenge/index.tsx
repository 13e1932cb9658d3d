import type { VNode } from 'preact';
import { type AppProps, type Feature, preloading } from '../../app/feature.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { isBeaten, verdictOn } from '../../app/verdict.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';

const ShareKey = lazy('Share', async () => (await import('./share-key.tsx')).ShareKey);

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

function Verdict({ run }: { run: Run }): VNode | null {
  const verdict = verdictOn(run);
  return verdict ? <p class={isBeaten(run) ? 'bright' : undefined}>{verdict}</p> : null;
}

export default {
  slots: { titleLines: Challenge, resultLines: Verdict, scoreKeys: ShareKey },
  load: preloading(ShareKey),
} satisfies Feature;
