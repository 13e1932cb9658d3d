import Hammer from 'hammerjs';
import { NO_DIRECTION } from '../maze/direction.ts';
import type { Input } from './input.ts';
import { Stroke } from './stroke.ts';

const TURN_PX = 10;
/** A touch that ends this soon without turning is a tap, which is Action. */
const TAP_MS = 250;

/**
 * Hammer's own Swipe fires on release, and a second finger cancels its Pan. So this takes only positions
 * from it, and follows each finger by itself.
 */
export function listenForSwipes(element: HTMLElement, input: Input): void {
  const fingers = new Map<number, { stroke: Stroke; tapDeadline: number }>();
  const hammer = new Hammer.Manager(element, { touchAction: 'none' });
  hammer.on('hammer.input', ({ changedPointers, srcEvent: { type } }) => {
    for (const { pointerId, clientX, clientY, timeStamp, target } of changedPointers as PointerEvent[]) {
      const finger = fingers.get(pointerId);
      if (type === 'pointerdown') {
        const tapDeadline = (target as Element).closest('button') ? 0 : timeStamp + TAP_MS;
        fingers.set(pointerId, { stroke: new Stroke(clientX, clientY, TURN_PX), tapDeadline });
      } else if (finger && type === 'pointermove') {
        const direction = finger.stroke.moveTo(clientX, clientY);
        if (direction === NO_DIRECTION) continue;
        finger.tapDeadline = 0;
        input.steer(direction);
      } else if (fingers.delete(pointerId) && type === 'pointerup' && timeStamp < finger!.tapDeadline) {
        input.act();
      }
    }
  });
}
