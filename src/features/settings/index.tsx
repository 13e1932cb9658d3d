import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import { Button } from '../../ui/button.tsx';

const SETTINGS = lazyPanel('settings', 'Settings', () => import('./settings-page.tsx'));

export default {
  slots: {
    barKeys: ({ app }) => (
      <Button label="Settings" icon="settings" look="round" onPress={() => app.open(SETTINGS)} />
    ),
    pauseKeys: ({ app }) => <Button label="Settings" icon="settings" onPress={() => app.open(SETTINGS)} />,
  },
} satisfies Feature;
