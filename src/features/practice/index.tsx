import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';

const PRACTICE = lazyPanel('practice', 'Practice', () => import('./practice-page.tsx'));

export default {
  slots: {
    gameKeys: ({ app }) => <Button label="Practice" icon="target" onPress={() => app.open(PRACTICE)} />,
    controls: lazy('Practice', () => import('./key-guide.tsx')),
  },
  load: () => import('./note-levels.ts'),
} satisfies Feature;
