import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { Run } from '../../app/run.ts';
import { listenToDpad } from '../../input/dpad.ts';
import type { Input } from '../../input/input.ts';
import { DIRECTION_NAMES, DIRECTIONS, type MaybeDirection } from '../../maze/direction.ts';
import { Icon } from '../../ui/icon.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { useFollower } from '../../ui/use-follower.ts';
import { useStore } from '../../ui/use-store.ts';

export const Legend = lazy<{ hasAction: boolean }>(
  'The legend',
  () => import('./legend.tsx'),
  () => null,
);

/** Fingers are heard on press. Assistive technology only clicks. */
const onAssistedClick =
  (press: () => void) =>
  ({ detail }: MouseEvent): void => {
    if (detail === 0) press();
  };

function Pad({ input }: { input: Input }): VNode {
  const pad = useFollower<MaybeDirection, HTMLDivElement>(input.asked, ({ children }, asked) => {
    for (const direction of DIRECTIONS) {
      const [key, isLit] = [children[direction]!, `${asked === direction}`];
      if (key.getAttribute('aria-pressed') !== isLit) key.setAttribute('aria-pressed', isLit);
    }
  });
  useLayoutEffect(() => listenToDpad(pad.current!, input), [input]);
  return (
    <div class="pad touch-only" role="group" aria-label="Direction pad" ref={pad}>
      {DIRECTIONS.map((direction) => (
        <button
          key={direction}
          class={DIRECTION_NAMES[direction]}
          tabIndex={-1}
          aria-label={DIRECTION_NAMES[direction]!.replace(/./, (first) => first.toUpperCase())}
          onClick={onAssistedClick(() => input.steer(direction))}
        >
          <Icon name={DIRECTION_NAMES[direction]!} />
        </button>
      ))}
    </div>
  );
}

export function Steering({ run: { input, game, hud, createPilot } }: { run: Run }): VNode {
  const hasAction = game.action !== undefined;
  const canAct = useStore(hud.canAct);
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
      </div>
      {hasAction && (
        <button
          class={`button action touch-only ${canAct ? '' : 'unavailable'}`}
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
