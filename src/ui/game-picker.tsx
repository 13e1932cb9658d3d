import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GAMES, type Listing } from '../games/list.ts';
import { lazy } from './lazy.tsx';
import { useStore } from './use-store.ts';

/** A game can be chosen by its name, so the title does not wait for the pictures. */
export const Emblem = lazy('The emblem', () => import('./emblem.tsx'));

const bringIntoView = (key: Element): void => key.scrollIntoView({ block: 'nearest', inline: 'nearest' });

/** Every game by name. Where they do not all fit it scrolls, and keeps the chosen one in view. */
export function GamePicker({
  chosen,
  onChoose,
}: {
  chosen: Listing;
  onChoose: (listing: Listing) => void;
}): VNode {
  const hasEmblems = useStore(Emblem.loaded);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // It reports at once, after the layout that the frame needs anyway, and again on turning the phone.
    const observer = new ResizeObserver(([entry]) =>
      bringIntoView(entry!.target.children[GAMES.indexOf(chosen)]!),
    );
    observer.observe(list.current!);
    return () => observer.disconnect();
  }, [chosen]);
  return (
    <div class="picker">
      <div
        class="games"
        role="group"
        aria-label="Games"
        ref={list}
        style={{ '--half': Math.ceil(GAMES.length / 2) }}
      >
        {GAMES.map((listing) => (
          <button
            key={listing.id}
            aria-pressed={listing === chosen}
            onClick={() => onChoose(listing)}
            onFocus={({ currentTarget }) =>
              currentTarget.matches(':focus-visible') && bringIntoView(currentTarget)
            }
          >
            {hasEmblems ? <Emblem gameId={listing.id} /> : <span class="figure" />}
            {listing.name}
          </button>
        ))}
      </div>
    </div>
  );
}
