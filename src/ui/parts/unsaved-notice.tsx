import type { VNode } from 'preact';
import { hasUnsaved } from '../../platform/storage/items.ts';
import { offerBackup } from '../offer-file.ts';
import { Button } from './button.tsx';
import { useStore } from './use-store.ts';

/** Stands for as long as closing the app would lose something. */
export function UnsavedNotice(): VNode | null {
  if (!useStore(hasUnsaved)) return null;
  return (
    <div class="unsaved" role="alert">
      <span>
        Not saved<span class="cause">: storage is full or blocked.</span>
      </span>
      <Button label="Export" icon="share" onPress={offerBackup} />
    </div>
  );
}
