import type { App } from '../../app/app.ts';
import { hasResult, isInPlay, panelOf, screenOf } from '../../app/state.ts';

/** Gives the focus a new home whenever the element that had it goes. A fresh title has none to lose. */
export function keepFocus(app: App): void {
  let wantsFocus = false;
  let hasMovedOn = false;
  let focused: Element | undefined;
  app.watch(screenOf, (_, before) => (hasMovedOn = before !== undefined));
  addEventListener('focusin', ({ target }) => {
    focused = target as Element;
    hasMovedOn = false;
  });

  const giveFocus = (): void => {
    if (!wantsFocus) return;
    // In play the maze holds it, so that a stray Enter or Space presses nothing.
    const stage = app.runner.canvas.parentElement!;
    if (isInPlay(app.state)) stage.focus();
    else if (document.activeElement === document.body || document.activeElement === stage)
      document.querySelector<HTMLElement>(panelOf(app.state) ? '.panel button' : '.menu .main-key')?.focus();
  };

  // A finger or a mouse needs no focus. Assistive technology and the gamepad click without either.
  addEventListener('pointerdown', () => (wantsFocus = false), true);
  addEventListener('keydown', () => (wantsFocus = true), true);
  const onClick = ({ detail }: MouseEvent): void => {
    wantsFocus = detail === 0;
    // After a tap, Enter should start a game rather than press that button again.
    if (!wantsFocus) document.querySelector<HTMLElement>('button:focus:not(dialog *)')?.blur();
  };
  addEventListener('click', onClick, true);
  // These leave a text field. Not on the way down, or the same key, held, would press what gets the focus.
  addEventListener('keyup', ({ key }) => (key === 'Enter' || key === 'Escape') && focused && giveFocus());
  // Focusing forces a layout. In the task that has rendered a result, that would hold a slow phone up.
  const nextTask = new MessageChannel();
  nextTask.port1.onmessage = giveFocus;
  new MutationObserver(() => {
    if (!hasMovedOn && focused?.isConnected !== false) return;
    if (hasResult(app.state) && !panelOf(app.state)) nextTask.port2.postMessage(0);
    else giveFocus();
  }).observe(document.body, { childList: true, subtree: true });
}
