import type { VNode } from 'preact';
import { Icon } from './icon.tsx';

interface ButtonProps {
  label: string;
  icon: string;
  /** A round key shows only its icon. `main` is a primary key that gets the focus when its screen appears. */
  look?: 'plain' | 'primary' | 'main' | 'round';
  /** Makes it a switch. */
  isOn?: boolean;
  /** Whether it may be tapped twice in quick succession. */
  repeats?: boolean;
  onPress?: () => void;
}

export function Button({ label, icon, look = 'plain', isOn, repeats, onPress }: ButtonProps): VNode {
  const isRound = look === 'round';
  return (
    <button
      type="button"
      class={look === 'main' ? 'button primary main-key' : `button ${look}`}
      aria-label={label}
      title={isRound ? label : undefined}
      aria-pressed={isOn}
      data-repeats={repeats}
      onClick={onPress}
    >
      <Icon name={icon} />
      {!isRound && label}
    </button>
  );
}
