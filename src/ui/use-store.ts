import type { ReadableAtom } from 'nanostores';
import { useLayoutEffect, useState } from 'preact/hooks';

/** Renders again before the next event. A hook that waits for a timer would let that event act on an old value. */
export function useStore<Value>(store: ReadableAtom<Value>): Value {
  const value = store.get();
  const [, render] = useState({});
  useLayoutEffect(() => {
    if (store.get() !== value) render({});
    return store.listen(() => render({}));
  }, [store]);
  return value;
}
