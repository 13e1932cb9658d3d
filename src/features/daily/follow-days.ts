import { effect } from 'nanostores';
import type { App } from '../../app/app.ts';
import type { Run } from '../../app/run.ts';
import { currentDay } from '../../platform/current-day.ts';
import { isVisible } from '../../platform/page.ts';
import { revisionOf } from '../../storage/atoms.ts';
import { noteZone } from './zone.ts';

/** During the cheering, or it would hold up the frame that has to paint it. */
function generateNextMaze({ controller: { rules, state } }: Run): void {
  if (state.day === undefined) return;
  if (state.phase === 'cleared' && state.phaseTicks === 1 && state.level !== rules.lastLevel)
    rules.maze(state.level + 1, state.day);
}

export default function followDays(app: App): void {
  app.tickListeners.push(generateNextMaze);
  effect([currentDay, isVisible, revisionOf('day:')], noteZone);
}
