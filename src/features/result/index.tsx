import type { Feature } from '../../app/feature.ts';
import { hasResult, runOf } from '../../app/state.ts';
import { lazy } from '../../ui/lazy.tsx';

const ResultScreen = lazy('The result', () => import('./result-screen.tsx'));

export default {
  slots: {
    screen: ({ app }) => (hasResult(app.state) ? <ResultScreen app={app} run={runOf(app.state)!} /> : null),
  },
  load: ResultScreen.preload,
} satisfies Feature;
