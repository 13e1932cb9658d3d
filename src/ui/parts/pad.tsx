import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Input } from '../../input/input.ts';
import { listenToRocker } from '../../input/rocker.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../maze/direction.ts';
import { Icon } from './icon.tsx';

const LABELS = ['Left', 'Up', 'Right', 'Down'];

export function Pad({ input }: { input: Input }): VNode {
  const asked = useStore(input.asked);
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => listenToRocker(pad.current!, input), [input]);
  return (
    <div class="pad" role="group" aria-label="Direction pad" ref={pad}>
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          type="button"
          tabIndex={-1}
          class={DIRECTION_NAMES[direction]}
          aria-label={LABELS[direction]}
          aria-pressed={direction === asked}
          // Fingers are heard on press, by the rocker. This is for assistive technology, which only clicks.
          onClick={({ detail }) => detail === 0 && input.steer(direction)}
        >
          <Icon name={DIRECTION_NAMES[direction]} />
        </button>
      ))}
    </div>
  );
}
