import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import { Button } from '../../ui/button.tsx';

const REPLAY = lazyPanel('replay', 'Replay', () => import('./replay-page.tsx'));

export default {
  slots: {
    resultKeys: ({ app }) => <Button label="Replay" icon="replay" onPress={() => app.open(REPLAY)} />,
  },
  load: () => import('../../app/recordings.ts'),
} satisfies Feature;
