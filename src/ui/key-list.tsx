import type { VNode } from 'preact';
import { addStyles } from './add-styles.ts';
import styles from './key-list.css?inline';

addStyles(styles);

/** What a control does, and its name. */
export type Binding = readonly [does: string, name: string];

export function KeyList({ bindings }: { bindings: readonly Binding[] }): VNode {
  return (
    <dl class="key-list">
      {bindings.map(([does, name]) => (
        <div key={does}>
          <dt>{does}</dt>
          <dd>
            <kbd>{name}</kbd>
          </dd>
        </div>
      ))}
    </dl>
  );
}
