import { type Flow, isInPlay, isResult } from '../flow.ts';

const STILL_STEERING_MS = 1000;

/** The result's menu takes the place of the pad. A thumb that is still steering must press nothing on it. */
export function guardResults({ screen }: Flow): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const noteTouch = (): void => {
    if (!isInPlay(screen.get())) return;
    clearTimeout(timer);
    timer = setTimeout(() => (timer = undefined), STILL_STEERING_MS);
  };
  const swallow = (event: MouseEvent): void => {
    if (timer !== undefined && event.detail > 0 && isResult(screen.get())) event.stopPropagation();
  };
  addEventListener('pointerdown', noteTouch, true);
  addEventListener('click', swallow, true);
}
