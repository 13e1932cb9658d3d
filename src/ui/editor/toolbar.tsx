import type { ComponentChildren, VNode } from 'preact';
import { Figure } from '../parts/figure.tsx';
import { Icon } from '../parts/icon.tsx';
import type { Tool } from './edits.ts';
import { SHEETS } from './picture.ts';

export type Choice = Tool | 'Move';

/** In the order of their digits. */
const FACES: Readonly<Record<Choice, string[]>> = {
  Wall: ['wall'],
  Dot: ['dot'],
  Yummy: ['yummy'],
  Start: ['pacman.right'],
  Ghost: ['ghost', 'eyes.right'],
  Barrier: ['barrier'],
  Tunnel: ['tunnel'],
  Erase: ['eraser'],
  Move: [],
  'Thin wall': ['line'],
};

export const choicesFor = (hasLines: boolean): Choice[] =>
  (Object.keys(FACES) as Choice[]).filter((choice) => hasLines || choice !== 'Thin wall');

interface KeyProps {
  label: string;
  shortcut: string | number;
  look?: string;
  isOn?: boolean;
  /** It keeps the focus even so, as the last undo would otherwise drop it. */
  isSpent?: boolean;
  children: ComponentChildren;
  onPress: () => void;
}

export function Key({ label, shortcut, look = '', isOn, isSpent, children, onPress }: KeyProps): VNode {
  return (
    <button
      type="button"
      class={`button round ${look}`}
      aria-label={label}
      title={`${label} (${shortcut})`}
      aria-pressed={isOn}
      aria-disabled={isSpent}
      onClick={onPress}
    >
      {children}
    </button>
  );
}

export function Face({ choice }: { choice: Choice }): VNode {
  return choice === 'Move' ? <Icon name="swipe" /> : <Figure sheets={SHEETS} sprites={FACES[choice]} />;
}
