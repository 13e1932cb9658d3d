import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import type { AppProps } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { isInPlay } from '../../app/state.ts';
import { isTaken } from '../../input/keyboard.ts';
import { settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { useStore } from '../../ui/use-store.ts';
import { type Aid, aidOfKey, AIDS, REWIND } from './aids.ts';
import { pressAid, releaseAid } from './rewinder.ts';

/** Fingers are heard on press, as a second finger makes no click. Assistive technology only clicks. */
function AidKey({ aid, run }: { aid: Aid; run: Run }): VNode {
  return (
    <span
      onPointerDown={(event) => {
        // It is not also the start of a swipe.
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        pressAid(aid, run);
      }}
      onLostPointerCapture={() => releaseAid(aid)}
      onClick={({ detail }) => {
        if (detail > 0) return;
        pressAid(aid, run);
        releaseAid(aid);
      }}
    >
      <Button label={aid.label} icon={aid.icon} look="round" isOn={useStore(aid.isOn)} />
    </span>
  );
}

/** The aids' keys on the deck and on the keyboard. They work only in play. */
export function AidKeys({ app, run }: AppProps<{ run: Run }>): VNode {
  const plays = isInPlay(app.state);
  useLayoutEffect(() => {
    if (!plays) return undefined;
    const listening = new AbortController();
    const onKey = (event: KeyboardEvent): void => {
      const aid = aidOfKey(event, settings.get().keys);
      if (aid && event.type === 'keyup') releaseAid(aid);
      else if (aid && !event.repeat && !isTaken(event)) pressAid(aid, run);
    };
    for (const type of ['keydown', 'keyup'] as const)
      addEventListener(type, onKey, { signal: listening.signal });
    return () => {
      listening.abort();
      releaseAid(REWIND);
    };
  }, [plays, run]);
  return (
    <div class="aids">
      <p>Practice</p>
      {plays && AIDS.map((aid) => <AidKey key={aid.label} aid={aid} run={run} />)}
    </div>
  );
}
