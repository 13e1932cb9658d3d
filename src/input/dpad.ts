import { type MaybeDirection, NO_DIRECTION } from '../maze/direction.ts';
import type { Input } from './input.ts';
import { isDiagonal, mainDirection } from './stroke.ts';

/** The hub, as a share of the pad's width, where a thumb points nowhere. */
const DEAD_ZONE = 0.09;

/** Makes an element a direction pad that acts on press. A thumb can slide from key to key and past the rim. */
export function listenToDpad(pad: HTMLElement, input: Input): () => void {
  const thumbs = new Map<number, MaybeDirection>();
  const listening = new AbortController();
  const { signal } = listening;
  let box: DOMRect;

  const follow = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const held = thumbs.get(pointerId);
    if (held === undefined) return;
    const dx = clientX - box.left - box.width / 2;
    const dy = clientY - box.top - box.height / 2;
    if (Math.hypot(dx, dy) < box.width * DEAD_ZONE) return void thumbs.set(pointerId, NO_DIRECTION);
    const direction = mainDirection(dx, dy);
    if (direction === held || (held !== NO_DIRECTION && isDiagonal(dx, dy))) return;
    thumbs.set(pointerId, direction);
    input.steer(direction);
  };

  pad.addEventListener(
    'pointerdown',
    (event) => {
      // A slide across the pad is not also a swipe.
      event.stopPropagation();
      pad.setPointerCapture(event.pointerId);
      box = pad.getBoundingClientRect();
      thumbs.set(event.pointerId, NO_DIRECTION);
      follow(event);
    },
    { signal },
  );
  pad.addEventListener('pointermove', follow, { signal });
  pad.addEventListener('lostpointercapture', ({ pointerId }) => thumbs.delete(pointerId), { signal });
  return () => listening.abort();
}
