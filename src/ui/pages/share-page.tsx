import { useStore } from '@nanostores/preact';
import type { VNode } from 'preact';
import { addStyles } from '../parts/add-styles.ts';
import { linkToCopy } from '../share.ts';
import styles from '../styles/share.css?inline';

addStyles(styles);

/** For a browser that will neither share a link nor copy it. */
export function SharePage(): VNode {
  return (
    <label class="link-to-copy">
      Copy this link, and send it to a friend.
      <textarea
        readOnly
        rows={5}
        value={useStore(linkToCopy)}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onClick={({ currentTarget }) => currentTarget.select()}
      />
    </label>
  );
}
