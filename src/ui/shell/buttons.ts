import type { Command } from '../../input/key-map.ts';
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
  // This comes before the button's own work, or a panel that it opens would give the focus back to it.
  const letGo = ({ detail }: MouseEvent): void => {
    if (detail > 0) document.querySelector<HTMLElement>('button:focus:not(dialog *)')?.blur();
  };
  addEventListener('click', letGo, true);
}
