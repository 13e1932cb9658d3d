import { type Direction, DIRECTION_NAMES } from '../../../maze/direction.ts';
import type { EditorModel } from './editor-model.ts';
import { choicesFor, TOOL_KEYS } from './toolbar.tsx';

/** For a key that is pressed while the maze has the focus. */
export function handleCursorKey(model: EditorModel, event: KeyboardEvent): void {
  const direction = DIRECTION_NAMES.findIndex((name) => event.key.toLowerCase() === `arrow${name}`);
  if (direction >= 0) {
    // At the edge a fresh press is left to move the focus.
    if (!model.moveCursor(direction as Direction, event.shiftKey) && !event.repeat) return;
  } else if (event.key === ' ' || event.key === 'Enter') model.paint();
  else return;
  event.preventDefault();
}

/** For a key that is pressed anywhere but in a text field. */
export function handleShortcut(model: EditorModel, event: KeyboardEvent): void {
  if (event.altKey || (event.target as Element).matches('input,textarea')) return;
  const key = event.key.toLowerCase();
  const tool = choicesFor(model.sketch).find((choice) => key === TOOL_KEYS[choice].shortcut.toLowerCase());
  if (event.ctrlKey || event.metaKey) {
    if (key !== 'z' && key !== 'y') return;
    model.step(key === 'z' && !event.shiftKey ? -1 : 1);
  } else if (key === '+' || key === '=') model.zoom(1);
  else if (key === '-') model.zoom(-1);
  else if (key === 'x') model.set({ isMirrored: !model.isMirrored });
  else if (tool) model.set({ tool });
  else return;
  event.preventDefault();
}
