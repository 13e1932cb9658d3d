import type { VNode } from 'preact';
import { Icon } from './icon.tsx';

interface ButtonProps {
  label: string;
  icon: string;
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
      onClick={onPress}
    >
      <Icon name={icon} />
      {!isRound && label}
    </button>
  );
}
