import type { Input } from '../../input/input.ts';
import { listenToRocker } from '../../input/rocker.ts';
import { DIRECTION_NAMES, DIRECTIONS } from '../../maze/direction.ts';
import { find } from './dom.ts';

export function connectPad(input: Input): void {
  listenToRocker(find('#pad'), input);
  for (const direction of DIRECTIONS) {
    const key = find(`#pad .${DIRECTION_NAMES[direction]}`);
    input.asked.subscribe((asked) => key.setAttribute('aria-pressed', String(asked === direction)));
    // Fingers are heard on press, by the rocker. This is for assistive technology, which only clicks.
    key.addEventListener('click', ({ detail }) => detail === 0 && input.steer(direction));
  }
}
