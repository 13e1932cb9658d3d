import type { App } from '../../app/app.ts';
import { isInPlay, runOf } from '../../app/state.ts';
import type { GameEvent } from '../../engine/events.ts';
import { isVisible } from '../../platform/page.ts';
import { Autosaver, continuedRuns } from './autosaver.ts';

const SAVE_EVERY_MS = 3000;
const SAVED_EVENTS: readonly GameEvent['type'][] = ['pacmanCaught', 'actorsPlaced', 'gameOver', 'gameWon'];

const isWorthSaving = ({ type }: GameEvent): boolean => SAVED_EVENTS.includes(type);

/** Saves the run in play, and enters its score when it ends. */
export function keepRuns(app: App): void {
  let autosaver: Autosaver | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const save = (): void => autosaver?.save();
  // A timer is a task of its own, between frames.
  const saveRegularly = (): void => {
    timer = setTimeout(() => {
      save();
      saveRegularly();
    }, SAVE_EVERY_MS);
  };

  app.watch(runOf, (run) => {
    save();
    autosaver = run?.isRanked ? new Autosaver(run, continuedRuns.has(run)) : undefined;
  });
  app.watch(isInPlay, (plays) => {
    clearTimeout(timer);
    if (plays) saveRegularly();
    else save();
  });
  isVisible.listen(save);
  app.tickListeners.push((_, events) => {
    autosaver?.noteSteering();
    if (events.some(isWorthSaving)) save();
  });
}
