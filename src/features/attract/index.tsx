import type { VNode } from 'preact';
import type { Feature } from '../../app/feature.ts';
import { settings, toggleSetting } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';

const IdlePage = lazy('This page', () => import('./idle-pages.tsx'));

function StopDemoKey(): VNode {
  const { demoStopped } = useStore(settings);
  const toggle = (): void => toggleSetting('demoStopped');
  return (
    <Button
      label="Stop demo"
      icon={demoStopped ? 'play' : 'stop'}
      look="round"
      isOn={demoStopped}
      onPress={toggle}
    />
  );
}

export default {
  slots: { idlePage: IdlePage, barKeys: StopDemoKey },
  load: () => IdlePage.preload().then(() => import('./idle-timer.ts')),
} satisfies Feature;
