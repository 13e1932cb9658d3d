import { effect } from 'nanostores';
import type { App } from '../../app/app.ts';
import type { Run } from '../../app/run.ts';
import { hasEnded } from '../../engine/state.ts';
import { currentDay } from '../../platform/current-day.ts';
import { isVisible } from '../../platform/page.ts';
import { recordDay } from './days.ts';
import { noteZone } from './zone.ts';

function afterTick({ listing, isRanked, controller: { rules, state } }: Run): void {
  if (state.day === undefined) return;
  if (hasEnded(state) && isRanked) recordDay(listing.id, state.day, state.score);
  // Generated during the cheering, or it would hold up the frame that has to paint it.
  if (state.phase === 'cleared' && state.phaseTicks === 1 && state.level !== rules.lastLevel)
    rules.maze(state.level + 1, state.day);
}

export default function keepDays(app: App): void {
  app.tickListeners.push(afterTick);
  effect([currentDay, isVisible], noteZone);
}
