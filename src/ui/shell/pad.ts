import type { Input } from '../../input/input.ts';
import { listenToRocker } from '../../input/rocker.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../maze/direction.ts';
import { find } from './dom.ts';

/** Fingers are heard on press. Assistive technology only clicks. */
function onAssistedClick(key: HTMLElement, press: () => void): void {
  key.addEventListener('click', ({ detail }) => detail === 0 && press());
}

export function connectPad(input: Input): void {
  listenToRocker(find('#pad'), input);
  const action = find('#action');
  action.addEventListener('pointerdown', (event) => {
    event.stopPropagation();
    input.act();
  });
  onAssistedClick(action, () => input.act());
  for (const direction of DIRECTIONS) {
    const key = find(`#pad .${DIRECTION_NAMES[direction]}`);
    input.asked.subscribe((asked) => key.setAttribute('aria-pressed', String(asked === direction)));
    onAssistedClick(key, () => input.steer(direction));
  }
}
