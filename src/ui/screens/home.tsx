import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { installOffer, promptInstall } from '../../platform/install.ts';
import { settings, toggleSetting } from '../../platform/settings.ts';
import type { Attract } from '../attract.ts';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { Icon } from '../parts/icon.tsx';
import { SoundKey } from '../parts/sound-key.tsx';
import { TITLE_PAGES } from './title-pages.tsx';

function InstallButton({ flow }: { flow: Flow }): VNode | null {
  const offer = useStore(installOffer);
  if (offer === 'none') return null;
  const install = offer === 'prompt' ? promptInstall : (): void => flow.panel.set('install');
  return <Button label="Install" icon="install" onPress={install} />;
}

export function DemoKey(): VNode {
  const { demoStopped } = useStore(settings);
  return (
    <Button
      label={demoStopped ? 'Start demo' : 'Stop demo'}
      icon={demoStopped ? 'play' : 'stop'}
      look="round"
      onPress={() => toggleSetting('demoStopped')}
    />
  );
}

export function Home({ flow, attract }: { flow: Flow; attract: Attract }): VNode {
  const page = useStore(attract.page);
  const Page = TITLE_PAGES[page];
  return (
    <>
      <header class="status brand">
        <Icon name="pacman" /> Pocket Pac
      </header>
      <div class="keys in-bar">
        <DemoKey />
        <SoundKey />
      </div>
      {/* The Play button is the same for a keyboard or a screen reader. */}
      <div class="overlay" onClick={() => page === 'title' && flow.play()}>
        <Page {...useStore(flow.chosen)} />
      </div>
      <nav class="deck menu">
        <Button label="Play" icon="play" look="primary" onPress={() => flow.play()} />
        <div class="choices">
          <InstallButton flow={flow} />
        </div>
      </nav>
    </>
  );
}
