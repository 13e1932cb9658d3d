import type { App } from '../../app/app.ts';
import type { Run } from '../../app/run.ts';
import { runOf } from '../../app/state.ts';
import type { GameEvent } from '../../engine/events.ts';
import { reachLevel } from './reached.ts';

function noteLevel({ reachesLevels, listing, controller }: Run): void {
  if (reachesLevels) reachLevel(listing.id, controller.state.level);
}

const isNewLevel = ({ type }: GameEvent): boolean => type === 'levelBegan';

/** Keeps the highest level that a person has begun in each game. */
export default function noteLevels(app: App): void {
  app.watch(runOf, (run) => run && noteLevel(run));
  app.tickListeners.push((run, events) => events.some(isNewLevel) && noteLevel(run));
}
