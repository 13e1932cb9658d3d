import { useStore } from '@nanostores/preact';
import { atom, effect, type WritableAtom } from 'nanostores';
import { render, type VNode } from 'preact';
import { connectedGamepads } from '../../input/gamepad.ts';
import { commandOf } from '../../input/key-map.ts';
import { isTaken } from '../../input/keyboard.ts';
import { settings } from '../../platform/settings.ts';
import { paceFactor } from '../listeners/devices.ts';
import { type Flow, isInPlay } from '../flow.ts';
import { Button } from '../parts/button.tsx';
import { find } from '../shell/dom.ts';
import { withOverlay } from './overlay.ts';
import { connectRewinder } from './rewinder.ts';

const SLOW_PACE = 0.5;

interface Aid {
  readonly label: string;
  readonly icon: string;
  readonly note: string;
  readonly key: string;
  /** Its name, and its number in the standard layout. */
  readonly button: readonly [string, number];
  /** For Rewind, whether a finger or a key is holding it. */
  readonly isOn: WritableAtom<boolean>;
}

const isRewinding = atom(false);
const isSlow = atom(false);
const showsPaths = atom(false);

export const AIDS: readonly Aid[] = [
  {
    label: 'Rewind',
    icon: 'rewind',
    note: 'Hold to go back, even from a death.',
    key: 'R',
    button: ['B', 1],
    isOn: isRewinding,
  },
  { label: 'Slow motion', icon: 'slow', note: 'Half speed.', key: 'T', button: ['X', 2], isOn: isSlow },
  {
    label: 'Ghost paths',
    icon: 'target',
    note: 'Where each ghost aims and goes. The green arrow suggests a turn.',
    key: 'G',
    button: ['Y', 3],
    isOn: showsPaths,
  },
];

let isConnected = false;

/** Gives every practice run its aids from now on. */
export function connectAids(flow: Flow): void {
  if (isConnected) return;
  isConnected = true;
  const app = find('#app');
  let wasDown: boolean[] = [];
  const rewind = connectRewinder(flow, () => {
    const isDown = AIDS.map(({ button }) =>
      connectedGamepads().some(({ buttons }) => buttons[button[1]]?.pressed),
    );
    AIDS.forEach((aid, index) => isDown[index] && wasDown[index] === false && press(aid));
    wasDown = isDown;
    return isDown[0] || isRewinding.get();
  });
  const press = ({ isOn }: Aid): void => (isOn === isRewinding ? rewind() : isOn.set(!isOn.get()));
  const hold = (): void => {
    isRewinding.set(true);
    rewind();
  };
  const letGo = (): void => isRewinding.set(false);

  // A key that the player has given to a command stays with it.
  const aidOf = (event: KeyboardEvent): Aid | undefined =>
    AIDS.find(
      ({ key }) =>
        (/^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : event.code.slice(3)) === key &&
        !commandOf(event, settings.get().keys),
    );
  addEventListener('keydown', (event) => {
    const aid = aidOf(event);
    if (
      !aid ||
      isTaken(event) ||
      event.repeat ||
      flow.run.get()?.setup.purpose !== 'practice' ||
      !isInPlay(flow.screen.get())
    )
      return;
    if (aid.isOn === isRewinding) hold();
    else press(aid);
  });
  addEventListener('keyup', (event) => aidOf(event)?.isOn === isRewinding && letGo());
  addEventListener('blur', letGo);
  flow.screen.listen((screen) => isInPlay(screen) || letGo());

  // Fingers are heard on press, as a second finger makes no click. Assistive technology only clicks.
  function Key({ aid }: { aid: Aid }): VNode {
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
  const deck = Object.assign(document.createElement('div'), { className: 'aids' });
  find('#action').after(deck);
  render(
    <>
      <p>Practice</p>
      {AIDS.map((aid) => (
        <Key key={aid.key} aid={aid} />
      ))}
    </>,
    deck,
  );

  effect([flow.run, flow.demo.shown, isSlow], (run, demo, slow) => {
    const isPractice = run?.setup.purpose === 'practice';
    app.classList.toggle('practising', isPractice && !demo);
    flow.cabinet.annotate = isPractice ? (look) => withOverlay(look, showsPaths) : undefined;
    paceFactor.set(isPractice && slow ? SLOW_PACE : 1);
  });
}
