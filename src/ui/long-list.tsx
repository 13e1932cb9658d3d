import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** Rows beyond each end of the screen, so that a flick or the focus finds some there. */
const SPARE_ROWS = 3;
/** Between rows, in pixels. */
const GAP = 8;

interface LongListProps<Item> {
  items: readonly Item[];
  /** In pixels. */
  rowHeight: number;
  row: (item: Item) => ComponentChildren;
}

/** A list that renders only the rows in view, and leaves room for the others. */
export function LongList<Item>({ items, rowHeight, row }: LongListProps<Item>): VNode {
  const pitch = rowHeight + GAP;
  const list = useRef<HTMLUListElement>(null);
  const rowsOnScreen = (): number => Math.ceil(innerHeight / pitch) + 1;
  const [passed, setPassed] = useState(0);
  const [shown, setShown] = useState(rowsOnScreen);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const follow = (): void => {
      setPassed(Math.max(Math.floor(-list.current!.getBoundingClientRect().top / pitch), 0));
      setShown(rowsOnScreen());
    };
    for (const type of ['scroll', 'resize'])
      addEventListener(type, follow, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  const first = Math.max(Math.min(passed, items.length) - SPARE_ROWS, 0);
  const style = {
    gap: `${GAP}px`,
    gridAutoRows: `${rowHeight}px`,
    height: `${Math.max(items.length * pitch - GAP, 0)}px`,
    paddingTop: `${first * pitch}px`,
    // The rows that come and go leave the others where they are, so the browser has nothing to make up for.
    overflowAnchor: 'none',
  };
  return (
    <ul ref={list} class="rows" style={style}>
      {items.slice(first, passed + shown + SPARE_ROWS).map(row)}
    </ul>
  );
}
