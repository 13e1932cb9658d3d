import { type Flow, isInPlay, isResult } from '../flow.ts';
import { find, findAll } from '../shell/dom.ts';

const isShown = (element: Element | null): element is HTMLElement =>
  element instanceof HTMLElement && element !== document.body && element.getClientRects().length > 0;

/** Gives the focus a new home whenever the element that had it goes. A fresh title has none to lose. */
export function keepFocus(flow: Flow): void {
  // In play the maze holds it, so that a stray Enter or Space presses nothing.
  const stage = find('.stage');
  stage.tabIndex = -1;
  let wantsFocus = false;
  let opener: Element | null = null;

  const rehome = (): void => {
    if (!wantsFocus || isShown(document.activeElement)) return;
    const homes = flow.panel.get()
      ? findAll('.panel button')
      : isInPlay(flow.screen.get())
        ? [stage]
        : [opener, ...findAll('.menu [data-command=start]')];
    [...homes].find(isShown)?.focus();
  };

  // A finger or a mouse needs no focus. Assistive technology and the gamepad click without either.
  addEventListener('pointerdown', () => (wantsFocus = false), true);
  addEventListener('keydown', () => (wantsFocus = true), true);
  addEventListener('click', ({ detail }) => (wantsFocus = detail === 0), true);
  // These leave a text field. Not on the way down, or the same key, held, would press what gets the focus.
  addEventListener('keyup', ({ key }) => (key === 'Enter' || key === 'Escape') && rehome());

  flow.panel.listen((_, before) => {
    if (!before) opener = document.activeElement;
  });
  flow.screen.listen((screen, before) => {
    opener = null;
    if (before && isInPlay(before) && isInPlay(screen)) return;
    const move = (): void => {
      if (isInPlay(flow.screen.get()) || document.activeElement === stage)
        (document.activeElement as HTMLElement).blur();
      // Once the shell has shown the screen.
      queueMicrotask(rehome);
    };
    // Moving the focus lays the page out, which a result's own task has no time to do twice.
    if (isResult(screen)) setTimeout(move);
    else move();
  });
  const observer = new MutationObserver(() => document.activeElement === document.body && rehome());
  for (const part of findAll('#pages, #install')) observer.observe(part, { childList: true, subtree: true });
}
