import './install.css';
import type { VNode } from 'preact';
import type { AppProps, Feature } from '../../app/feature.ts';
import { lazyPanel } from '../../app/lazy-panel.ts';
import { installsBySharing } from '../../platform/ios.ts';
import { Button } from '../../ui/button.tsx';
import { useStore } from '../../ui/use-store.ts';
import { installPrompt, promptInstall } from './prompt.ts';

const STEPS = lazyPanel('install', 'Install', () => import('./install-page.tsx'));

function InstallKey({ app }: AppProps): VNode | null {
  const hasPrompt = useStore(installPrompt) !== undefined;
  if (!hasPrompt && !installsBySharing()) return null;
  return (
    <span class="install">
      <Button label="Install" icon="install" onPress={hasPrompt ? promptInstall : () => app.open(STEPS)} />
    </span>
  );
}

export default { slots: { barKeys: InstallKey } } satisfies Feature;
