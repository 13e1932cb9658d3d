import { effect } from 'nanostores';
import { connectedGamepads } from '../../input/gamepad.ts';
import { commandOf } from '../../input/key-map.ts';
import { isTaken } from '../../input/keyboard.ts';
import { settings } from '../../platform/settings.ts';
import { paceFactor } from '../listeners/devices.ts';
import { type Flow, isInPlay } from '../flow.ts';
import { find } from '../shell/dom.ts';
import { showAidKeys } from './aid-keys.tsx';
import { type Aid, AIDS, isRewinding, isSlow, showsPaths } from './aids.ts';
import { withOverlay } from './overlay.ts';
import { connectRewinder } from './rewinder.ts';

const SLOW_PACE = 0.5;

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
    const isPractising = flow.run.get()?.setup.purpose === 'practice' && isInPlay(flow.screen.get());
    if (!aid || !isPractising || isTaken(event) || event.repeat) return;
    if (aid.isOn === isRewinding) hold();
    else press(aid);
  });
  addEventListener('keyup', (event) => aidOf(event)?.isOn === isRewinding && letGo());
  addEventListener('blur', letGo);
  flow.screen.listen((screen) => isInPlay(screen) || letGo());

  showAidKeys({ press, hold, letGo });

  effect([flow.run, flow.demo.shown, isSlow], (run, demo, slow) => {
    const isPractice = run?.setup.purpose === 'practice';
    app.classList.toggle('practising', isPractice && !demo);
    flow.cabinet.annotate = isPractice ? (look) => withOverlay(look, showsPaths) : undefined;
    paceFactor.set(isPractice && slow ? SLOW_PACE : 1);
  });
}
