import type { VNode } from 'preact';
import { Icon } from '../parts/icon.tsx';

/** iOS has no install prompt for a page to call. */
export function InstallSteps(): VNode {
  return (
    <>
      <p>Put Pocket Pac on your home screen to play it full screen, with no connection.</p>
      <ol class="rows">
        <li>
          <Icon name="share" /> Tap Share in the browser’s bar
        </li>
        <li>
          <Icon name="plus-box" /> Choose Add to Home Screen
        </li>
        <li>
          <Icon name="check" /> Tap Add
        </li>
      </ol>
    </>
  );
}
