import { effect } from 'nanostores';
import { NO_DIRECTION } from '../../maze/direction.ts';
import { notify } from '../../platform/notices.ts';
import { isVisible } from '../../platform/page.ts';
import { settings } from '../../platform/settings.ts';
import { Autosaver } from '../../platform/storage/autosaver.ts';
import { watchItems } from '../../platform/storage/items.ts';
import { askToPersist } from '../../platform/storage/persist.ts';
import { listSaves, openSave, type Save } from '../../platform/storage/saves.ts';
import { setupOf } from '../continuing.ts';
import { type Flow, isInPlay } from '../flow.ts';

const SAVE_EVERY_MS = 3000;

/** Saves the game in play, records its score, and answers Continue. */
export function keepProgress(flow: Flow): void {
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
  const takeUp = (saved: Save): boolean => {
    const { listing, game } = flow.chosen.get();
    const controller = openSave(listing.id, game, saved);
    if (!controller) return false;
    flow.loadRun(saved.runId, controller, setupOf(saved), saved);
    return true;
  };
  const catchUp = (): void => {
    const further = flow.screen.get() === 'paused' && isVisible.get() && autosaver?.findFurther();
    if (further === 'ended') {
      flow.goHome();
      notify('That game was finished in another tab.');
    } else if (further && takeUp(further))
      notify('This game had been played further, and goes on from there.');
  };

  // Opening a save sets it aside if it is damaged, so that Continue is not offered for nothing.
  flow.chosen.subscribe(({ listing, game }) =>
    listSaves(listing.id).find((saved) => openSave(listing.id, game, saved)),
  );
  flow.run.subscribe((run) => {
    save();
    autosaver = undefined;
    if (!run || run.setup.purpose) return;
    const { id: runId, listing, controller, setup } = run;
    const saved = { gameId: listing.id, runId, controller, seed: setup.seed, target: setup.target };
    autosaver = new Autosaver(saved, flow.input, settings.get().speed);
    if (run.save) autosaver.carryOn(run.save);
  });
  // Only in play: the pad appears under the thumb, so a double tap on Play steers in the countdown.
  effect([flow.screen, flow.input.asked, settings], (screen, asked, { speed }) => {
    if (!autosaver || screen !== 'playing') return;
    autosaver.wasSteered ||= asked !== NO_DIRECTION;
    autosaver.slowestSpeed = Math.min(autosaver.slowestSpeed, speed);
  });
  flow.screen.subscribe((screen) => {
    clearTimeout(timer);
    if (isInPlay(screen)) return saveRegularly();
    save();
    askToPersist();
  });
  isVisible.listen(save);
  flow.eventListeners.push(({ type }) => {
    if (type === 'pacmanCaught' || type === 'actorsPlaced' || type === 'gameOver' || type === 'gameWon')
      save();
  });
  flow.continueAsked.subscribe((saved) => {
    if (saved && takeUp(saved)) flow.playOn();
    flow.continueAsked.set(undefined);
  });
  flow.beforeResume = catchUp;
  watchItems('', () => {
    if (isInPlay(flow.screen.get())) return;
    askToPersist();
    // Once the change that is being made is whole.
    queueMicrotask(catchUp);
  });
}
