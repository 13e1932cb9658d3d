import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { hasResult, runOf } from '../../app/state.ts';
import { Button } from '../../ui/button.tsx';
import { lazy, NotLoaded } from '../../ui/lazy.tsx';

const WayOut = ({ app, run, name }: AppProps<{ run: Run; name: string }>): VNode => (
  <nav class="deck menu">
    <NotLoaded name={name} />
    <Button label={run.words.leave} icon="home" onPress={() => app.dispatch({ type: 'quit' })} />
  </nav>
);

const ResultScreen = lazy('The result', () => import('./result-screen.tsx'), WayOut);

export default {
  slots: {
    screen: ({ app }) => (hasResult(app.state) ? <ResultScreen app={app} run={runOf(app.state)!} /> : null),
  },
  load: ResultScreen.preload,
} satisfies Feature;
