import type { AppProps, Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import type { Run } from '../../app/run.ts';
import { isInPlay, runOf } from '../../app/state.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';

const CONTROLS = lazyPanel('controls', 'Controls', () => import('./controls-page.tsx'));
const ABOUT = lazyPanel('about', 'About', () => import('./about-page.tsx'));
const SwipeHint = lazy<AppProps<{ run: Run }>>(
  'The hint',
  () => import('./swipe-hint.tsx'),
  () => null,
);

export default {
  slots: {
    screen: ({ app }) => (isInPlay(app.state) ? <SwipeHint app={app} run={runOf(app.state)!} /> : null),
    titleKeys: ({ app }) => (
      <>
        <Button label="Controls" icon="gamepad" onPress={() => app.open(CONTROLS)} />
        <Button label="About" icon="info" onPress={() => app.open(ABOUT)} />
      </>
    ),
  },
} satisfies Feature;
