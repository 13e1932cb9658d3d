import type { VNode } from 'preact';
import type { IconName } from '../icons.ts';
import { Icon } from './icon.tsx';

interface ButtonProps {
  label: string;
  icon: IconName;
  /** A round key shows only its icon. */
  look?: 'plain' | 'primary' | 'round';
  /** Makes it a switch. */
  isOn?: boolean;
  onPress: () => void;
}

export function Button({ label, icon, look = 'plain', isOn, onPress }: ButtonProps): VNode {
  const isRound = look === 'round';
  return (
    <button
      type="button"
      class={`button ${look}`}
      aria-label={isRound ? label : undefined}
      title={isRound ? label : undefined}
      aria-pressed={isOn}
      onClick={({ detail, currentTarget }) => {
        // After a tap or a click, Enter should still start a game rather than press this again.
        if (detail > 0) currentTarget.blur();
        onPress();
      }}
    >
      <Icon name={icon} />
      {!isRound && label}
    </button>
  );
}
