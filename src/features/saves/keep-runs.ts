import type { App } from '../../app/app.ts';
import { isInPlay, isPaused, runOf, runRouteOf } from '../../app/state.ts';
import type { GameEvent } from '../../engine/events.ts';
import { notify } from '../../platform/notices.ts';
import { isVisible } from '../../platform/page.ts';
import { watchItems } from '../../storage/items.ts';
import { Autosaver } from './autosaver.ts';
import { continuedRuns, withOpener } from './continuing.ts';

const SAVE_EVERY_MS = 3000;
const SAVED_EVENTS: readonly GameEvent['type'][] = ['pacmanCaught', 'actorsPlaced', 'gameOver', 'gameWon'];

const isWorthSaving = ({ type }: GameEvent): boolean => SAVED_EVENTS.includes(type);

/** Saves the run in play, and lets it catch up with what another tab or a backup has made of it. */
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

  function catchUp(): void {
    const route = runRouteOf(app.state);
    const further =
      route && (isPaused(app.state) || route.countdown > 0) && isVisible.get() && autosaver?.findFurther();
    if (further === 'ended') {
      app.dispatch({ type: 'quit' });
      notify('That game was finished in another tab.');
    } else if (further)
      withOpener(({ runOfSave }) => {
        const run = runOf(app.state) === route.run && runOfSave(app, route.run, further);
        if (!run) return;
        app.dispatch({ type: 'replaceRun', run });
        notify('This game had been played further, and goes on from there.');
      });
  }

  app.watch(runOf, (run) => {
    save();
    autosaver = run?.isRanked ? new Autosaver(run, continuedRuns.has(run)) : undefined;
  });
  app.watch(isInPlay, (plays) => {
    clearTimeout(timer);
    if (plays) saveRegularly();
    else save();
    queueMicrotask(catchUp);
  });
  isVisible.listen(save);
  app.tickListeners.push((_, events) => {
    autosaver?.noteSteering();
    if (events.some(isWorthSaving)) save();
  });
  // Once the change that is being made is whole.
  for (const prefix of ['save:', 'ended:']) watchItems(prefix, () => queueMicrotask(catchUp));
}
