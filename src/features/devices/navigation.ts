import type { App } from '../../app/app.ts';
import { runCommand } from '../../app/commands.ts';
import { isInPlay, runOf } from '../../app/state.ts';
import { type GamepadButton, type GamepadListener, listenForGamepads } from '../../input/gamepad.ts';
import { isTaken, TEXT_FIELDS } from '../../input/keyboard.ts';
import { type Direction, STEP_X } from '../../maze/direction.ts';
import { focusedControl, mainControl, moveFocus, openDialog } from './move-focus.ts';
import { isStrayAction } from './stray-presses.ts';

/** In the order of the directions. */
const ARROWS = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];

/** Outside play, the arrow keys move the focus. */
export function navigateByArrows(app: App): void {
  addEventListener('keydown', (event) => {
    if (!ARROWS.includes(event.key) || isTaken(event)) return;
    const direction = ARROWS.indexOf(event.key) as Direction;
    // A keyboard's arrows move the caret. A gamepad's must be able to leave the field.
    const caretMovesIn = STEP_X[direction] ? TEXT_FIELDS : 'textarea';
    if (event.isTrusted && document.activeElement?.matches(caretMovesIn)) return;
    event.preventDefault();
    if (isInPlay(app.state)) return;
    // An arrow that is still held from the game must not wander through the menu that follows it.
    if (!event.repeat || openDialog() || focusedControl()) moveFocus(direction);
  });
}

function pressOnMenu(app: App, button: GamepadButton): void {
  const dialog = openDialog();
  const control = focusedControl() ?? mainControl();
  if (button === 'a' && control) control.click();
  else if (!dialog) runCommand(app, button === 'b' ? 'back' : 'start');
  // As Escape does, this lets a dialog refuse.
  else if (button === 'b' && dialog.dispatchEvent(new Event('cancel', { cancelable: true }))) dialog.close();
}

export function connectGamepads(app: App): void {
  // Browsers show the focus only after a key press, so the style sheet has to be told.
  const showFocus = (isShown: boolean): boolean => document.body.classList.toggle('by-gamepad', isShown);
  addEventListener('pointerdown', () => showFocus(false));
  const listener: GamepadListener = {
    point(direction, repeat) {
      if (isInPlay(app.state)) {
        if (!repeat) runOf(app.state)!.input.steer(direction);
        return;
      }
      showFocus(true);
      // As an arrow key, so that a control which handles those itself needs nothing more.
      const key = ARROWS[direction]!;
      const arrow = new KeyboardEvent('keydown', { key, code: key, repeat, bubbles: true, cancelable: true });
      document.activeElement?.dispatchEvent(arrow);
    },
    press(button) {
      if (button === 'a' && isStrayAction(app)) return;
      if (!isInPlay(app.state)) {
        showFocus(true);
        pressOnMenu(app, button);
      } else if (button !== 'b') runCommand(app, button === 'a' ? 'action' : 'pause');
    },
  };
  listenForGamepads(listener, () => app.dispatch({ type: 'pause' }));
}
