import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { AppProps } from '../../app/feature.ts';
import type { Run } from '../../app/run.ts';
import { seconds } from '../../engine/state.ts';
import { itemNames } from '../../storage/items.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { Icon } from '../../ui/icon.tsx';
import styles from './swipe-hint.css?inline';

addStyles(styles);

const SHOWN_TICKS = seconds(7);

/** Tells a player who has never finished a game that the pad is not the only way, for its first few seconds. */
export default function SwipeHint({ app, run }: AppProps<{ run: Run }>): VNode | null {
  const isEarly = (): boolean => run.controller.state.tick < SHOWN_TICKS;
  const [isShown, setShown] = useState(
    () => isEarly() && !run.createPilot && itemNames('score:').length === 0,
  );
  useLayoutEffect(() => {
    if (!isShown) return undefined;
    const follow = (): void => setShown(isEarly());
    app.tickListeners.push(follow);
    return () => void app.tickListeners.splice(app.tickListeners.indexOf(follow), 1);
  }, [isShown]);
  return isShown ? (
    <div class="overlay first-hint touch-only">
      <p class="card">
        <Icon name="swipe" />
        You can swipe too
      </p>
    </div>
  ) : null;
}
