// A tap is meant for what was on the screen when the finger set out. While that may no longer be so, an invisible
// element takes the taps: round the last one, or over everything when a result takes the place of the pad.
import { atom } from 'nanostores';
import type { VNode } from 'preact';
import { useStore } from '../ui/use-store.ts';
import type { App } from './app.ts';
import { hasResult, isInPlay } from './state.ts';

const DOUBLE_TAP_MS = 350;
const STEERING_MS = 1000;
/** Presses that follow each other more closely than this are a thumb that has not yet seen the result. */
export const DRUMMING_MS = 700;
/** A second tap on these is meant: it flips a switch back, selects a word or takes another step. */
const REPEATABLE = '[aria-pressed]:not(.games *),[data-repeats],label,input,textarea';

interface Shield {
  /** Undefined for the whole screen. */
  readonly at?: { readonly left: number; readonly top: number };
  readonly ms: number;
}

const shield = atom<Shield | undefined>();

/** Raises it, or keeps it up for its time again. */
function raise(raised: Shield): void {
  shield.set(raised);
  AbortSignal.timeout(raised.ms).onabort = (): void => {
    if (shield.get() === raised) shield.set(undefined);
  };
}

export function guardTaps(app: App): void {
  let lastSteered = -Infinity;
  const noteTouch = (): void => {
    if (isInPlay(app.state)) lastSteered = performance.now();
  };
  for (const type of ['pointerdown', 'pointerup']) addEventListener(type, noteTouch, true);
  app.watch(
    hasResult,
    (isUp) => isUp && performance.now() - lastSteered < STEERING_MS && raise({ ms: STEERING_MS }),
  );

  const onClick = ({ detail, target, clientX, clientY }: MouseEvent): void => {
    const control = (target as Element).closest('button,.takes-tap');
    if (detail > 0 && control && !control.closest(REPEATABLE))
      raise({ at: { left: clientX, top: clientY }, ms: DOUBLE_TAP_MS });
  };
  addEventListener('click', onClick, true);
}

export function TapShield({ app }: { app: App }): VNode | null {
  const raised = useStore(shield);
  if (!raised) return null;
  // In play the pad may be underneath, and must not be kept from a player who taps it again and again.
  const keepUp = (): void => {
    if (!isInPlay(app.state)) raise({ ...raised, ms: Math.min(raised.ms, DRUMMING_MS) });
  };
  return (
    <div
      class={raised.at ? 'shield spot' : 'shield'}
      style={raised.at && { left: `${raised.at.left}px`, top: `${raised.at.top}px` }}
      onPointerDown={keepUp}
      onPointerUp={keepUp}
    />
  );
}
