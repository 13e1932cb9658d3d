import { atom } from 'nanostores';
import type { VNode } from 'preact';
import { useStore } from '../../ui/use-store.ts';

export const announcement = atom('');

/** It is there from the start, as a screen reader speaks only of changes to a region that it already knows. */
export function LiveRegion(): VNode {
  const words = useStore(announcement);
  return (
    <div class="unseen" aria-live="polite">
      <span key={words}>{words}</span>
    </div>
  );
}
