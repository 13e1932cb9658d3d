import { render, type VNode } from 'preact';
import { Button } from '../parts/button.tsx';
import { find } from '../shell/dom.ts';
import { type Aid, AIDS, isRewinding } from './aids.ts';
import { useStore } from '../parts/use-store.ts';

interface Handlers {
  press: (aid: Aid) => void;
  // These two are Rewind's.
  hold: () => void;
  letGo: () => void;
}

/** Fingers are heard on press, as a second finger makes no click. Assistive technology only clicks. */
function Key({ aid, press, hold, letGo }: Handlers & { aid: Aid }): VNode {
  const isHeld = aid.isOn === isRewinding;
  return (
    <span
      onPointerDown={(event) => {
        // It is no swipe.
        event.stopPropagation();
        event.currentTarget.setPointerCapture(event.pointerId);
        if (isHeld) hold();
        else press(aid);
      }}
      onLostPointerCapture={() => isHeld && letGo()}
      onClick={({ detail }) => detail === 0 && press(aid)}
    >
      <Button label={aid.label} icon={aid.icon} look="round" isOn={useStore(aid.isOn)} onPress={() => {}} />
    </span>
  );
}

/** Adds the aids' keys to the deck. The style sheet shows them in practice only. */
export function showAidKeys(handlers: Handlers): void {
  const deck = Object.assign(document.createElement('div'), { className: 'aids' });
  find('#action').after(deck);
  render(
    <>
      <p>Practice</p>
      {AIDS.map((aid) => (
        <Key key={aid.key} aid={aid} {...handlers} />
      ))}
    </>,
    deck,
  );
}
