import type { VNode } from 'preact';
import type { AppProps } from '../../app/feature.ts';
import { Slot } from '../../app/slot.tsx';
import { Icon } from '../../ui/icon.tsx';

/** iOS has no install prompt for a page to call. */
export default function InstallPage({ app }: AppProps): VNode {
  return (
    <>
      <p>Put Pocket Pac on your home screen to play it full screen, with no connection.</p>
      <ol class="rows">
        <li>
          <Icon name="share" /> Tap Share in the browser’s bar. If it is not there, tap ··· first.
        </li>
        <li>
          <Icon name="plus-box" /> Choose Add to Home Screen. You may have to scroll, or tap View More.
        </li>
        <li>
          <Icon name="check" /> Leave Open as Web App on, if you see it, and tap Add.
        </li>
      </ol>
      <h2>Take your scores along</h2>
      <ul class="rows wide">
        <li>
          <p>
            Safari may erase a tab’s scores, saves and mazes after a week away. The installed app keeps its
            own, but starts empty. Export here, then press Import in its Settings.
          </p>
          <Slot name="exportKey" app={app} />
        </li>
      </ul>
    </>
  );
}
