import { settings } from '../storage/settings.ts';
import { type Command, commandOf } from './key-map.ts';

export const CONTROLS = 'button,input,textarea,[tabindex="0"]';
export const TEXT_FIELDS = 'textarea,input:not([type=range],[type=radio],[type=checkbox],[type=file])';

/** Whether a key press is spoken for: by the browser's shortcuts, or by a handler nearer its target. */
export const isTaken = (event: KeyboardEvent): boolean =>
  event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey;

/** `runCommand` says whether it used the command; if not, the key does what it would on any page. */
export function listenForKeys(runCommand: (command: Command) => boolean): void {
  addEventListener('keydown', (event) => {
    const keptBy = event.key === 'Enter' || event.key === ' ' ? CONTROLS : TEXT_FIELDS;
    if (isTaken(event) || event.repeat || document.activeElement?.matches(keptBy)) return;
    const command = commandOf(event, settings.get().keys);
    if (command && runCommand(command)) event.preventDefault();
  });
}
