import type { Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import { Button } from '../../ui/button.tsx';

const CONTROLS = lazyPanel('controls', 'Controls', () => import('./controls-page.tsx'));
const ABOUT = lazyPanel('about', 'About', () => import('./about-page.tsx'));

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
