import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { notice } from '../platform/notices.ts';

export function Notice(): VNode {
  // It starts empty, as a screen reader speaks only of changes to a region that it already knows.
  const [message, setMessage] = useState('');
  useLayoutEffect(() => notice.subscribe((latest) => setMessage(latest)), []);
  return (
    <div class="notice" role="status">
      {message}
    </div>
  );
}
