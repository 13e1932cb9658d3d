import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { GAMES, type Listing } from '../games/list.ts';
import type { SpriteSheet } from '../games/sprite-sheet.ts';
import { Figure } from './figure.tsx';

/** Each game's emblem, in a file named for its id, so that the menu needs none of their code. */
const EMBLEMS = import.meta.glob<SpriteSheet>('./*.sprites', {
  base: '../../assets/emblems',
  eager: true,
  import: 'default',
});
const EMBLEM = ['emblem'];

const bringIntoView = (key: Element): void => key.scrollIntoView({ block: 'nearest', inline: 'nearest' });

/** Every game by name. Where they do not all fit it scrolls, and keeps the chosen one in view. */
export function GamePicker({
  chosen,
  onChoose,
}: {
  chosen: Listing;
  onChoose: (listing: Listing) => void;
}): VNode {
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
            <Figure sheets={[EMBLEMS[`./${listing.id}.sprites`]!]} sprites={EMBLEM} />
            {listing.name}
          </button>
        ))}
      </div>
    </div>
  );
}
