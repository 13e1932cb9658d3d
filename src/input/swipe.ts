import Hammer from 'hammerjs';
import { NO_DIRECTION } from '../maze/direction.ts';
import { settings } from '../storage/settings.ts';
import type { Input } from './input.ts';
import { Stroke } from './stroke.ts';

/** The travel that makes a turn, at each sensitivity. */
const TURN_PX = { low: 20, medium: 10, high: 6 };
/** A touch that ends this soon without turning is a tap, which is Action. */
const TAP_MS = 250;

/**
 * Hammer's own Swipe fires on release, and a second finger cancels its Pan. So this takes only positions
 * from it, and follows each finger by itself.
 */
export function listenForSwipes(element: HTMLElement, currentInput: () => Input | undefined): void {
  const fingers = new Map<number, { stroke: Stroke; tapDeadline: number }>();
  const hammer = new Hammer.Manager(element, { touchAction: 'none' });
  hammer.on('hammer.input', ({ changedPointers, srcEvent: { type } }) => {
    for (const { pointerId, clientX, clientY, timeStamp, target } of changedPointers as PointerEvent[]) {
      const finger = fingers.get(pointerId);
      if (type === 'pointerdown') {
        // Scrolling a panel over a paused game must not steer it.
        if ((target as Element).closest('dialog')) continue;
        const turnPx = TURN_PX[settings.get().swipeSensitivity];
        const tapDeadline = (target as Element).closest('button') ? 0 : timeStamp + TAP_MS;
        fingers.set(pointerId, { stroke: new Stroke(clientX, clientY, turnPx), tapDeadline });
      } else if (finger && type === 'pointermove') {
        const direction = finger.stroke.moveTo(clientX, clientY);
        if (direction === NO_DIRECTION) continue;
        finger.tapDeadline = 0;
        currentInput()?.steer(direction);
      } else if (fingers.delete(pointerId) && type === 'pointerup' && timeStamp < finger!.tapDeadline) {
        currentInput()?.act();
      }
    }
  });
}
