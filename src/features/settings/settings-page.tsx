import type { ComponentChildren, VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import { Slot } from '../../app/slot.tsx';
import { canVibrate, pulseFor } from '../../platform/vibration.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Icon } from '../../ui/icon.tsx';
import { KeySettings } from './key-settings.tsx';
import { ChoiceRow, RangeRow, SwitchRow } from './setting-rows.tsx';
import styles from './settings.css?inline';

addStyles(styles);

function Group(props: { title: string; icon: string; children: ComponentChildren }): VNode {
  return (
    <section class="settings">
      <h2>
        <Icon name={props.icon} />
        {props.title}
      </h2>
      <div>{props.children}</div>
    </section>
  );
}

export default function SettingsPage({ app }: AppProps): VNode {
  return (
    <>
      <Group title="Play" icon="pacman">
        <RangeRow name="speed" label="Game speed" note="Scores are marked with it." />
        <ChoiceRow name="padPlace" label="Pad place" note="An Action key goes opposite." />
        <ChoiceRow name="padSize" label="Pad size" />
        <ChoiceRow name="swipeSensitivity" label="Swipe sensitivity" note="High needs a shorter swipe." />
      </Group>
      <Group title="Sound" icon="sound">
        <RangeRow name="volume" label="Volume" onChanged={() => changeSettings({ muted: false })} />
        <RangeRow name="music" label="Music" />
        <SwitchRow name="muted" label="Mute" />
        {canVibrate && (
          <SwitchRow
            name="haptics"
            label="Vibration"
            onChanged={() => settings.get().haptics && pulseFor('ghostEaten')}
          />
        )}
      </Group>
      <Group title="Picture" icon="star">
        <ChoiceRow name="contrast" label="Contrast" />
        <ChoiceRow name="motion" label="Motion" />
        <ChoiceRow name="flashing" label="Flashing" />
        <SwitchRow name="ghostShapes" label="Ghost shapes" note="Tell them apart without colour." />
        <SwitchRow name="lowQuality" label="Low quality" note="Fewer frames, for a slow phone." />
        <SwitchRow name="demoStopped" label="Stop demo" note="Keep the title still." />
      </Group>
      <Group title="Keys" icon="key">
        <KeySettings />
      </Group>
      <Slot name="settings" app={app} />
    </>
  );
}
