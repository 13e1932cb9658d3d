import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { settings, toggleSetting } from '../../platform/settings.ts';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { SoundKey } from '../parts/sound-key.tsx';

export function Paused({ flow }: { flow: Flow }): VNode {
  const { lowQuality } = useStore(settings);
  return (
    <>
      <div class="overlay high dim" onClick={() => flow.resume()}>
        <h1 class="banner">Paused</h1>
      </div>
      <nav class="deck menu">
        <Button label="Resume" icon="play" look="primary" onPress={() => flow.resume()} />
        <div class="choices">
          <Button label="Quit" icon="home" onPress={() => flow.goHome()} />
          <Button
            label="Low quality"
            icon="settings"
            isOn={lowQuality}
            onPress={() => toggleSetting('lowQuality')}
          />
          <SoundKey />
        </div>
      </nav>
    </>
  );
}
