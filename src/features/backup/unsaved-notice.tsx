import type { VNode } from 'preact';
import { addStyles } from '../../ui/add-styles.ts';
import styles from './unsaved-notice.css?inline';
import ExportKey from './export-key.tsx';

addStyles(styles);

/** Stands for as long as closing the app would lose something. */
export default function UnsavedNotice(): VNode {
  return (
    <div class="unsaved" role="alert">
      <span>
        Not saved<span class="cause">: storage is full or blocked.</span>
      </span>
      <ExportKey />
    </div>
  );
}
