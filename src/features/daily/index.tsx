import { effect } from 'nanostores';
import type { VNode } from 'preact';
import { type Feature, preloading } from '../../app/feature.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { hasEnded } from '../../engine/state.ts';
import { currentDay } from '../../platform/current-day.ts';
import { isVisible } from '../../platform/page.ts';
import { revisionOf } from '../../storage/atoms.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';
import { describeDay, recordDay } from './days.ts';
import { noteZone } from './zone.ts';

const ShareKey = lazy('Share', async () => (await import('./share-key.tsx')).ShareKey);

const revisions = [revisionOf('day:'), revisionOf('skipped:')] as const;

function DayLine({ gameId, day }: { gameId: string; day: number }): VNode {
  useStore(revisions[0]);
  useStore(revisions[1]);
  return <small>{describeDay(gameId, day)}</small>;
}

function Today({ listing, game }: LoadedGame): VNode | null {
  const day = useStore(currentDay);
  return game.rules.isDaily ? <DayLine gameId={listing.id} day={day} /> : null;
}

function DayPlayed({ run }: { run: Run }): VNode | null {
  const { day } = run.controller.state;
  return day !== undefined && run.isRanked ? <DayLine gameId={run.listing.id} day={day} /> : null;
}

function afterTick({ listing, isRanked, controller: { rules, state } }: Run): void {
  if (state.day === undefined) return;
  if (hasEnded(state) && isRanked) recordDay(listing.id, state.day, state.score);
  // Generated during the cheering, or it would hold up the frame that has to paint it.
  if (state.phase === 'cleared' && state.phaseTicks === 1 && state.level !== rules.lastLevel)
    rules.maze(state.level + 1, state.day);
}

export default {
  slots: { titleLines: Today, resultLines: DayPlayed, scoreKeys: ShareKey },
  start(app) {
    app.tickListeners.push(afterTick);
    effect([currentDay, isVisible], noteZone);
  },
  load: preloading(ShareKey),
} satisfies Feature;
