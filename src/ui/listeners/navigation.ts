import { focusedControl, mainControl, moveFocus, openDialog } from '../../input/focus.ts';
import { type GamepadButton, type GamepadListener, listenForGamepads } from '../../input/gamepad.ts';
import { isTaken, TEXT_FIELDS } from '../../input/keyboard.ts';
import { type Direction, NO_DIRECTION, STEP_X } from '../../maze/direction.ts';
import { isVisible } from '../../platform/page.ts';
import type { Attract } from '../attract.ts';
import { obey } from '../commands.ts';
import { type Flow, isInPlay } from '../flow.ts';

/** In the order of the directions. */
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

const HANDS_FREE_MS = 1500;

const isSteering = (flow: Flow): boolean => isInPlay(flow.screen.get()) && !openDialog();

/** Outside play, the arrow keys move the focus. */
export function navigateByArrows(flow: Flow): void {
  addEventListener('keydown', (event) => {
    if (!ARROWS.includes(event.key) || isTaken(event)) return;
    const direction = ARROWS.indexOf(event.key) as Direction;
    // A keyboard's arrows move the caret. A gamepad's must be able to leave the field.
    const caretMovesIn = STEP_X[direction] ? TEXT_FIELDS : 'textarea';
    if (event.isTrusted && document.activeElement?.matches(caretMovesIn)) return;
    event.preventDefault();
    if (isSteering(flow)) return;
    // An arrow that is still held from the game must not wander through the menu that follows it.
    if (!event.repeat || openDialog() || focusedControl()) moveFocus(direction);
  });
}

function pressOnMenu(flow: Flow, button: GamepadButton): void {
  const dialog = openDialog();
  const control = focusedControl() ?? mainControl();
  if (button === 'a' && control) control.click();
  else if (!dialog) obey(flow, button === 'b' ? 'back' : 'start');
  // As Escape does, this lets a dialog refuse.
  else if (button === 'b' && dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}

/** Looking for a first gamepad is dear, and nobody picks one up while steering by other means. */
function lookOutWhenLikely({ screen, input }: Flow, lookOut: (looksOut: boolean) => void): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const look = (): void => lookOut(true);
  input.asked.listen((direction) => {
    if (direction === NO_DIRECTION || screen.get() !== 'playing') return;
    lookOut(false);
    clearTimeout(timer);
    timer = setTimeout(look, HANDS_FREE_MS);
  });
  // A pause does no work, unless the player has been away, perhaps to pair one.
  screen.subscribe((now) => {
    clearTimeout(timer);
    lookOut(now !== 'paused');
  });
  isVisible.listen((visible) => visible && look());
  addEventListener('focus', look);
}

export function connectGamepads(flow: Flow, attract: Attract): void {
  // Browsers show the focus only after a key press, so the style sheet has to be told.
  const showFocus = (isShown: boolean): boolean => document.body.classList.toggle('by-gamepad', isShown);
  addEventListener('pointerdown', () => showFocus(false));
  const listener: GamepadListener = {
    point(direction, repeat) {
      if (isSteering(flow)) {
        if (!repeat) flow.input.steer(direction);
        return;
      }
      showFocus(true);
      // As an arrow key, so that a control which handles those itself needs nothing more.
      const key = ARROWS[direction]!;
      const arrow = new KeyboardEvent('keydown', { key, code: key, repeat, bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(arrow);
    },
    press(button) {
      if (!isSteering(flow)) {
        showFocus(true);
        attract.rouse();
        pressOnMenu(flow, button);
      } else if (button !== 'b') obey(flow, button === 'a' ? 'action' : 'pause');
    },
  };
  lookOutWhenLikely(
    flow,
    listenForGamepads(listener, () => flow.pause()),
  );
}
