import type { Command } from '../../input/keyboard.ts';
import { settings } from '../../platform/settings.ts';
import { obey, SWITCHES } from '../commands.ts';
import type { Flow } from '../flow.ts';
import { findAll } from './dom.ts';

/** Makes each element with a `data-command` do what that key does. */
export function connectButtons(flow: Flow): void {
  for (const element of findAll('[data-command]')) {
    const command = element.dataset.command as Command;
    const setting = SWITCHES[command];
    element.addEventListener('click', () => obey(flow, command));
    if (setting) settings.subscribe((now) => element.setAttribute('aria-pressed', String(now[setting])));
  }
  // After a tap or a click, Enter should still start a game rather than press that button again.
  addEventListener('click', ({ detail }) => {
    if (detail > 0 && document.activeElement instanceof HTMLButtonElement) document.activeElement.blur();
  });
}
