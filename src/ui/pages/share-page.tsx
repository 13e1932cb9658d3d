import type { VNode } from 'preact';
import { linkToCopy } from '../share.ts';
import { useStore } from '../parts/use-store.ts';

/** For a browser that will neither share a link nor copy it. */
export function SharePage(): VNode {
  return (
    <label>
      Copy this link, and send it to a friend.
      <textarea
        class="field"
        readOnly
        rows={5}
        value={useStore(linkToCopy)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}
