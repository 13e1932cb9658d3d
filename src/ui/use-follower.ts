import type { ReadableAtom } from 'nanostores';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Keeps an element up to date without rendering, for a value that changes many times a second in play. */
export function useFollower<Value, Target extends HTMLElement>(
  store: ReadableAtom<Value>,
  update: (element: Target, value: Value) => void,
): RefObject<Target | null> {
  const element = useRef<Target>(null);
  useLayoutEffect(() => store.subscribe((value) => element.current && update(element.current, value)));
  return element;
}
