import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { hasTouchScreen } from '../../platform/page.ts';
import type { Flow } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { Pad } from '../parts/pad.tsx';
import { SoundKey } from '../parts/sound-key.tsx';

function Banner({ flow }: { flow: Flow }): VNode | null {
  const count = useStore(flow.countdown);
  const phase = useStore(flow.hud.phase);
  const level = useStore(flow.hud.level);
  if (count === 0 && phase !== 'ready' && phase !== 'cleared') return null;
  return (
    <div class="overlay high">
      {count > 0 ? (
        <p key={count} class="banner count">
          {count}
        </p>
      ) : (
        <p key={phase} class="banner">
          <small>Level {level}</small> {phase === 'ready' ? 'Ready!' : 'Clear!'}
        </p>
      )}
    </div>
  );
}

function KeyLegend(): VNode {
  return (
    <dl class="legend">
      <dt>Arrows, WASD</dt>
      <dd>Steer</dd>
      <dt>P</dt>
      <dd>Pause</dd>
      <dt>M</dt>
      <dd>Mute</dd>
      <dt>Q</dt>
      <dd>Quit</dd>
    </dl>
  );
}

export function Playing({ flow }: { flow: Flow }): VNode {
  return (
    <>
      <Banner flow={flow} />
      <div class="deck">{useStore(hasTouchScreen) ? <Pad input={flow.input} /> : <KeyLegend />}</div>
      <div class="keys">
        <SoundKey />
        <Button label="Pause" icon="pause" look="round" onPress={() => flow.pause()} />
      </div>
    </>
  );
}
