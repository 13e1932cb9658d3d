import type { VNode } from 'preact';
import type { Feature } from '../../app/feature.ts';
import type { LoadedGame } from '../../app/loaded-game.ts';
import type { Run } from '../../app/run.ts';
import { hasEnded } from '../../engine/state.ts';
import { currentDay } from '../../platform/current-day.ts';
import { lazy } from '../../ui/lazy.tsx';
import { useStore } from '../../ui/use-store.ts';
import { recordDay } from './days.ts';

const DayLine = lazy('The date', () => import('./day-line.tsx'));
const ShareKey = lazy('Share', () => import('./share-key.tsx'));

/** A first visit's title does not fetch the extras for the sake of its date, which appears when they have come. */
function Today({ listing, game }: LoadedGame): VNode | null {
  const day = useStore(currentDay);
  return useStore(DayLine.loaded) && game.rules.isDaily ? <DayLine gameId={listing.id} day={day} /> : null;
}

function DayPlayed({ run }: { run: Run }): VNode | null {
  const { day } = run.controller.state;
  return day !== undefined && run.isRanked ? <DayLine gameId={run.listing.id} day={day} /> : null;
}

function recordEnding({ listing, isRanked, controller: { state } }: Run): void {
  if (state.day !== undefined && isRanked && hasEnded(state)) recordDay(listing.id, state.day, state.score);
}

export default {
  slots: { titleLines: Today, resultLines: DayPlayed, scoreKeys: ShareKey },
  start: (app) => void app.tickListeners.push(recordEnding),
  async load() {
    await Promise.all([DayLine.preload(), ShareKey.preload()]);
    return import('./follow-days.ts');
  },
} satisfies Feature;
