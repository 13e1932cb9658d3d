import type { VNode } from 'preact';
import './page-styles.ts';

export function SpeedMark({ speed }: { speed: number }): VNode | null {
  return speed === 100 ? null : (
    <small class="speed-mark">
      {speed}%<span class="unseen"> speed</span>
    </small>
  );
}
