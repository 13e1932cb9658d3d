import type { VNode } from 'preact';
import type { App } from '../../app/app.ts';
import type { Run } from '../../app/run.ts';
import { formatTime } from '../../engine/format-time.ts';
import { addStyles } from '../../ui/add-styles.ts';
import { useStore } from '../../ui/use-store.ts';
import { StatList } from './stat-list.tsx';
import styles from './stats.css?inline';

addStyles(styles);

type Totals = Record<'score' | 'ghosts' | 'playTicks', number>;

const NOTHING: Totals = { score: 0, ghosts: 0, playTicks: 0 };
/** By level. A run that is continued in mid-level has none for that one. */
const totalsAtStart = new WeakMap<Run, Totals[]>();

export function noteLevelStarts(app: App): void {
  app.tickListeners.push((run, events) => {
    for (let at = 0; at < events.length; at++) {
      if (events[at]!.type !== 'levelBegan') continue;
      const { level, score, stats } = run.controller.state;
      totalsAtStart.set(run, Object.assign(totalsAtStart.get(run) ?? [], { [level]: { ...stats, score } }));
    }
  });
}

/** What the level that has just been cleared came to, or else the run so far. */
export default function Tally({ run }: { run: Run }): VNode | null {
  const isCheering = useStore(run.hud.banner) === 'Clear!';
  if (!isCheering) return null;
  const { level, score, stats } = run.controller.state;
  const start = totalsAtStart.get(run)?.[level] ?? NOTHING;
  return (
    <div class="overlay">
      <div class="tally card">
        <StatList
          stats={{
            Time: formatTime(stats.playTicks - start.playTicks),
            Ghosts: stats.ghosts - start.ghosts,
            [start === NOTHING ? 'Score' : 'Points']: score - start.score,
          }}
        />
      </div>
    </div>
  );
}
