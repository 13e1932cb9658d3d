import Hammer from 'hammerjs';
import { NO_DIRECTION } from '../maze/direction.ts';
import type { Input } from './input.ts';
import { Stroke } from './stroke.ts';

const TURN_PX = 10;

/**
 * Hammer's own Swipe fires on release, and a second finger cancels its Pan. So this takes only positions
 * from it, and follows each finger by itself.
 */
export function listenForSwipes(element: HTMLElement, input: Input): void {
  const strokes = new Map<number, Stroke>();
  const hammer = new Hammer.Manager(element, { touchAction: 'none' });
  hammer.on('hammer.input', ({ changedPointers, srcEvent }) => {
    for (const { pointerId, clientX, clientY } of changedPointers as PointerEvent[]) {
      if (srcEvent.type === 'pointerdown') {
        strokes.set(pointerId, new Stroke(clientX, clientY, TURN_PX));
      } else if (srcEvent.type === 'pointermove') {
        const direction = strokes.get(pointerId)?.moveTo(clientX, clientY) ?? NO_DIRECTION;
        if (direction !== NO_DIRECTION) input.steer(direction);
      } else {
        strokes.delete(pointerId);
      }
    }
  });
}
