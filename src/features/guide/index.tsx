import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import { Button } from '../../ui/button.tsx';

const CONTROLS = lazyPanel(
  'controls',
  'Controls',
  async () => (await import('./controls-page.tsx')).ControlsPage,
);
const ABOUT = lazyPanel('about', 'About', async () => (await import('./about-page.tsx')).AboutPage);

export default {
  slots: {
    titleKeys: ({ app }) => (
      <>
        <Button label="Controls" icon="gamepad" onPress={() => app.open(CONTROLS)} />
        <Button label="About" icon="info" onPress={() => app.open(ABOUT)} />
      </>
    ),
  },
} satisfies Feature;
