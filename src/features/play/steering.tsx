import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Run } from '../../app/run.ts';
import { listenToDpad } from '../../input/dpad.ts';
import type { Input } from '../../input/input.ts';
import { keyFor } from '../../input/key-map.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../maze/direction.ts';
import { settings } from '../../storage/settings.ts';
import { Icon } from '../../ui/icon.tsx';
import { COMMAND_NAMES, steeringKeys } from '../../ui/key-names.ts';
import { useStore } from '../../ui/use-store.ts';

/** Fingers are heard on press. Assistive technology only clicks. */
const onAssistedClick =
  (press: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail === 0) press();
  };

function Pad({ input }: { input: Input }): VNode {
  const asked = useStore(input.asked);
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => listenToDpad(pad.current!, input), [input]);
  return (
    <div class="pad touch-only" role="group" aria-label="Direction pad" ref={pad}>
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          class={DIRECTION_NAMES[direction]}
          tabIndex={-1}
          aria-label={COMMAND_NAMES[DIRECTION_NAMES[direction]!]}
          aria-pressed={asked === direction}
          onClick={onAssistedClick(() => input.steer(direction))}
        >
          <Icon name={DIRECTION_NAMES[direction]!} />
        </button>
      ))}
    </div>
  );
}

/** The keys in force, shown in the pad's place where there is no touch screen. */
function Legend({ hasAction }: { hasAction: boolean }): VNode {
  const { keys } = useStore(settings);
  return (
    <p id="legend" class="legend keys-only">
      <b>{steeringKeys(keys)}</b>Steer
      {(['action', 'pause', 'mute', 'quit'] as const).slice(hasAction ? 0 : 1).map((command) => (
        <span key={command}>
          <b>{keyFor(command, keys).name}</b>
          {COMMAND_NAMES[command]}
        </span>
      ))}
    </p>
  );
}

export function Steering({ run: { input, game, createPilot } }: { run: Run }): VNode {
  const hasAction = game.action !== undefined;
  if (createPilot)
    return (
      <div class="deck">
        <p class="legend watching">The autopilot is playing</p>
      </div>
    );
  const onAction = (event: PointerEvent): void => {
    // It is not also the start of a swipe.
    event.stopPropagation();
    input.act();
  };
  return (
    <>
      <div class="deck">
        <Pad input={input} />
        <Legend hasAction={hasAction} />
        <p class="legend swipe-hint touch-only">
          <Icon name="swipe" />
          Swipe to steer
        </p>
      </div>
      {hasAction && (
        <button
          class="button action touch-only"
          data-repeats
          onPointerDown={onAction}
          onClick={onAssistedClick(() => input.act())}
        >
          <Icon name="action" />
          Action
        </button>
      )}
    </>
  );
}
