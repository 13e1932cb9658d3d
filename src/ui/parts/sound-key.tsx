import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { settings, toggleSetting } from '../../platform/settings.ts';
import { Button } from './button.tsx';

export function SoundKey(): VNode {
  const { muted } = useStore(settings);
  return (
    <Button
      label="Mute"
      icon={muted ? 'mute' : 'sound'}
      look="round"
      isOn={muted}
      onPress={() => toggleSetting('muted')}
    />
  );
}
