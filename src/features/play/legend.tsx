import type { VNode } from 'preact';
import { keyFor } from '../../input/key-map.ts';
import { settings } from '../../storage/settings.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Icon } from '../../ui/icon.tsx';
import { COMMAND_NAMES, steeringKeys } from '../../ui/key-names.ts';
import { useStore } from '../../ui/use-store.ts';
import styles from './deck-options.css?inline';

addStyles(styles);

/** What stands in the pad's place: the keys in force, or where the pad is hidden a word about swipes. */
export default function Legend({ hasAction }: { hasAction: boolean }): VNode {
  const { keys } = useStore(settings);
  return (
    <>
      <p id="legend" class="legend keys-only">
        <b>{steeringKeys(keys)}</b>Steer
        {(['action', 'pause', 'mute', 'quit'] as const).slice(hasAction ? 0 : 1).map((command) => (
          <span key={command}>
            <b>{keyFor(command, keys).name}</b>
            {COMMAND_NAMES[command]}
          </span>
        ))}
      </p>
      <p class="legend swipe-hint touch-only">
        <Icon name="swipe" />
        Swipe to steer
      </p>
    </>
  );
}
