import type { VNode } from 'preact';
import { ExportKey } from './exporting.tsx';

/** Stands for as long as closing the app would lose something. */
export function UnsavedNotice(): VNode {
  return (
    <div class="unsaved" role="alert">
      <span>
        Not saved<span class="cause">: storage is full or blocked.</span>
      </span>
      <ExportKey />
    </div>
  );
}
