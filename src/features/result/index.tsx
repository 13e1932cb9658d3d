import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { hasResult, runOf } from '../../app/state.ts';
import { Button } from '../../ui/button.tsx';
import { lazy, NotLoaded } from '../../ui/lazy.tsx';

const WayOut = ({ app, run }: AppProps<{ run: Run }>): VNode => (
  <nav class="deck menu">
    <NotLoaded name="The result" />
    <Button label={run.words.leave} icon="home" onPress={() => app.dispatch({ type: 'quit' })} />
  </nav>
);

const ResultScreen = lazy(WayOut, () => import('./result-screen.tsx'));

export default {
  slots: {
    screen: ({ app }) => (hasResult(app.state) ? <ResultScreen app={app} run={runOf(app.state)!} /> : null),
  },
  load: ResultScreen.preload,
} satisfies Feature;
