import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { INITIALS_LENGTH, toInitials } from '../../storage/scores.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Icon } from '../../ui/icon.tsx';
import styles from './initials-field.css?inline';

addStyles(styles);

const DIAL = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789';

function turnDial(initials: string, slot: number, step: number): string {
  const letter = DIAL.at((DIAL.indexOf(initials[slot]!) + step) % DIAL.length)!;
  return initials.slice(0, slot) + letter + initials.slice(slot + 1);
}

interface InitialsProps {
  initials: string;
  onChange: (initials: string) => void;
}

/** It does not take the focus by itself, so that Enter plays again and a late steering key types nothing. */
export function InitialsField({ initials, onChange }: InitialsProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  // A word that a phone's keyboard is composing is shown as typed, as rewriting it would double it.
  const [typed, setTyped] = useState<string>();
  // The letter that a gamepad is dialling, from one press of A to the next.
  const [slot, setSlot] = useState<number>();
  useLayoutEffect(() => {
    if (slot !== undefined) field.current!.setSelectionRange(slot, slot + 1);
  });

  const leave = (): void => {
    setTyped(undefined);
    setSlot(undefined);
  };
  const onClick = ({ isTrusted }: Event): void => {
    field.current!.select();
    if (isTrusted) return;
    leave();
    if (slot !== undefined) return;
    onChange(initials.padEnd(INITIALS_LENGTH, 'A'));
    setSlot(0);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { key } = event;
    if (key === 'Enter' || key === 'Escape') field.current!.blur();
    else if (slot === undefined || !key.startsWith('Arrow')) return;
    else if (key === 'ArrowLeft') setSlot(Math.max(slot - 1, 0));
    else if (key === 'ArrowRight') setSlot(Math.min(slot + 1, INITIALS_LENGTH - 1));
    else onChange(turnDial(initials, slot, key === 'ArrowUp' ? 1 : -1));
    // Or the same press would go on to play again, or to move the focus.
    event.preventDefault();
  };
  return (
    <span class="initials">
      <input
        class="field"
        ref={field}
        type="text"
        aria-label="Your initials"
        placeholder="---"
        value={typed ?? initials}
        autocomplete="off"
        autocapitalize="characters"
        spellcheck={false}
        enterkeyhint="done"
        onFocus={() => field.current!.select()}
        onClick={onClick}
        onKeyDown={onKeyDown}
        onInput={({ currentTarget: input, isComposing }) => {
          if (!isComposing) input.value = toInitials(input.value);
          setSlot(undefined);
          setTyped(input.value);
          onChange(toInitials(input.value));
        }}
        onBlur={leave}
      />
      <Icon name="pencil" />
    </span>
  );
}
