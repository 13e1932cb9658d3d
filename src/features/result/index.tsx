import { type Feature, preloading } from '../../app/feature.ts';
import { hasResult, runOf } from '../../app/state.ts';
import { lazy } from '../../ui/lazy.tsx';

const ResultScreen = lazy('The result', async () => (await import('./result-screen.tsx')).ResultScreen);

export default {
  slots: {
    screen: ({ app }) => (hasResult(app.state) ? <ResultScreen app={app} run={runOf(app.state)!} /> : null),
  },
  load: preloading(ResultScreen),
} satisfies Feature;
