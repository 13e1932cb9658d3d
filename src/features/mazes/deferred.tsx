import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';

let lastShown: Promise<unknown> = Promise.resolve();

/** Shows a maze's picture in a task of its own, after those before it, so that a list of any length opens at once. */
export function Deferred({ children }: { children: ComponentChildren }): ComponentChildren {
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    lastShown = lastShown.then(() => new Promise((resolve) => setTimeout(resolve))).then(() => setDue(true));
  }, []);
  return isDue ? children : <span class="maze-preview" />;
}
