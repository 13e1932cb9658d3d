import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { hasResult, isInPlay, runOf } from '../../app/state.ts';
import { Button } from '../../ui/button.tsx';
import { lazy, NotLoaded } from '../../ui/lazy.tsx';

const WayOut = ({ app, run, name }: AppProps<{ run: Run; name: string }>): VNode => (
  <nav class="deck menu">
    <NotLoaded name={name} />
    <Button label={run.words.leave} icon="home" onPress={() => app.dispatch({ type: 'quit' })} />
  </nav>
);

const ResultScreen = lazy('The result', () => import('./result-screen.tsx'), WayOut);
const Tally = lazy<{ run: Run }>(
  'The tally',
  () => import('./tally.tsx'),
  () => null,
);

function Screen({ app }: AppProps): VNode | null {
  const run = runOf(app.state)!;
  if (hasResult(app.state)) return <ResultScreen app={app} run={run} />;
  return isInPlay(app.state) ? <Tally run={run} /> : null;
}

export default {
  slots: { screen: Screen },
  async load() {
    const [{ noteLevelStarts }] = await Promise.all([
      import('./tally.tsx'),
      Tally.preload(),
      ResultScreen.preload(),
    ]);
    return { default: noteLevelStarts };
  },
} satisfies Feature;
